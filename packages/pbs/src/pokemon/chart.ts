import { type Notes, nothingIn, quote } from "../read/notes.ts";
import type { Field, Section } from "../read/section.ts";
import type { ElementType } from "./pack.ts";
import type { Enrolled, Roster } from "./roster.ts";

/** A type in several lists takes the first. */
const RELATIONS = [
  ["Weaknesses", 2],
  ["Resistances", 0.5],
  ["Immunities", 0],
] as const;

interface Draft extends ElementType {
  readonly against: Map<string, number>;
}

/** The types, turned from PBS's defender's view to a pack's attacker's view. */
export class Chart {
  /** What a species or move gets when it names no type that exists. */
  readonly plain: ElementType;
  readonly #roster: Roster;
  readonly #types = new Map<Enrolled, Draft>();
  readonly #placeholders = new Set<Enrolled>();
  readonly #used = new Set<ElementType>();

  constructor(roster: Roster) {
    const [first] = roster.members;
    if (first === undefined) throw nothingIn("types.txt", "type", "[FIRE]");
    this.#roster = roster;
    for (const member of roster.members) this.#typeOf(member);
    this.plain = this.#typeOf(roster.members.find(({ id }) => id === "normal") ?? first);
    this.#used.add(this.plain);
    for (const defender of roster.members) {
      this.#relate(defender);
      if (isSet(defender.section, "IsPseudoType")) this.#placeholders.add(defender);
      defender.section.close();
    }
  }

  /** The type that `field` of `user` names, which from then on counts as used. */
  use(field: Field, user: Section, otherwise: string): ElementType | undefined {
    const member = this.#roster.find(field, user, otherwise);
    const type = member && this.#typeOf(member);
    if (type) this.#used.add(type);
    return type;
  }

  /** Call it last: a placeholder such as "???" stays if anything has used it. */
  typesToKeep(notes: Notes): ElementType[] {
    return [...this.#types].flatMap(([member, type]) => {
      if (this.#used.has(type) || !this.#placeholders.has(member)) return [type];
      notes.loss("placeholderType", member.section.origin, member.section.label);
      return [];
    });
  }

  #typeOf(member: Enrolled): Draft {
    const { id, name, section } = member;
    const type = this.#types.get(member) ?? {
      id,
      name,
      category: isSet(section, "IsSpecialType") ? "special" : "physical",
      against: new Map(),
    };
    this.#types.set(member, type);
    return type;
  }

  #relate(defender: Enrolled): void {
    const { id, section } = defender;
    for (const [key, multiplier] of RELATIONS) {
      for (const field of section.list(key)) {
        const member = this.#roster.find(field, section, `Left it out of ${key}.`);
        if (member === undefined) continue;
        const attacker = this.#typeOf(member);
        const earlier = attacker.against.get(id) ?? multiplier;
        if (earlier !== multiplier) {
          section.problem(field, `has ${member.section.label} in two lists. Left it out of ${key}.`);
        }
        attacker.against.set(id, earlier);
        this.#used.add(attacker).add(this.#typeOf(defender));
      }
    }
  }
}

function isSet(section: Section, key: string): boolean {
  const field = section.value(key);
  if (field === undefined || /^(false|no|n|0)$/i.test(field.text)) return false;
  if (/^(true|yes|y|1)$/i.test(field.text)) return true;
  section.problem(field, `has ${key} ${quote(field.text)}, which is neither true nor false. Used false.`);
  return false;
}
