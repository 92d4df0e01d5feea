import { countOf, NAME_LIMIT, TABLE_LIMIT, TurnlogError, toId } from "@turnlog/core";
import { cut, type Notes, quote, where } from "./notes.ts";
import { ID_LIMIT } from "./pack.ts";
import type { Field, Section } from "./section.ts";

/** A record that will be imported, with its id and name in the pack. */
export interface Member {
  readonly id: string;
  readonly name: string;
  readonly section: Section;
}

/** Leaves room for the number that tells two ids apart. */
const STEM_LIMIT = ID_LIMIT - `-${TABLE_LIMIT}`.length;

/** The records of one kind. PBS ids are case-sensitive and a pack's are not, so two may need telling apart. */
export class Roster {
  readonly members: Member[] = [];
  readonly #noun: string;
  readonly #bySourceId = new Map<string, Member>();
  readonly #byId = new Map<string, Member>();
  readonly #lastSuffixes = new Map<string, number>();

  constructor(noun: string, sections: readonly Section[], notes: Notes) {
    this.#noun = noun;
    if (sections.length > TABLE_LIMIT) {
      const limit = countOf(TABLE_LIMIT, "entry", "entries");
      throw new TurnlogError(
        `There are ${countOf(sections.length, `${noun} record`)}, and a pack holds at most ${limit} of a kind.`,
        { nextStep: "Import a copy of the folder with fewer of them." },
      );
    }
    for (const section of sections) this.#admit(section, notes);
  }

  /** The record that `field` of `user` names. `otherwise` says what the caller does if there is none. */
  find(field: Field, user: Section, otherwise: string): Member | undefined {
    const exact = this.#bySourceId.get(field.text);
    if (exact) return exact;
    const close = this.#byId.get(stemOf(field.text));
    const remedy = close ? `Took it for ${close.section.label}.` : otherwise;
    user.problem(field, `names the unknown ${this.#noun} ${quote(field.text)}. ${remedy}`);
    return close;
  }

  #admit(section: Section, notes: Notes): void {
    const name = section.prose("Name");
    const sourceId = section.id || (name?.text ?? "");
    const stem = stemOf(sourceId);
    const earlier = this.#bySourceId.get(sourceId);
    if (stem === "") {
      notes.problem(section.origin, `This ${this.#noun} has no usable id. Skipped it.`);
    } else if (earlier) {
      section.problem(
        section.origin,
        `is already defined at ${where(earlier.section.origin)}. Skipped this one.`,
      );
    } else {
      const id = this.#freeId(stem);
      if (section.id === "") section.problem(section.origin, `has no InternalName. Called it "${id}".`);
      else if (id !== toId(sourceId))
        section.problem(section.origin, `${this.#fault(stem)}. Called it "${id}".`);
      const member = { id, name: nameOf(name, sourceId, section), section };
      this.members.push(member);
      this.#bySourceId.set(sourceId, member);
      this.#byId.set(id, member);
    }
  }

  #fault(stem: string): string {
    const rival = this.#byId.get(stem);
    return rival ? `would have the same id as ${rival.section.label}` : "cannot be an id in a pack";
  }

  #freeId(stem: string): string {
    let id = stem;
    while (this.#byId.has(id)) {
      const suffix = (this.#lastSuffixes.get(stem) ?? 1) + 1;
      this.#lastSuffixes.set(stem, suffix);
      id = `${stem}-${suffix}`;
    }
    return id;
  }
}

function stemOf(sourceId: string): string {
  const words = toId(sourceId).replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
  return toId(cut(words.trim(), STEM_LIMIT));
}

function nameOf(field: Field | undefined, sourceId: string, section: Section): string {
  const written = (field?.text ?? sourceId).normalize("NFC");
  const name = cut(written, NAME_LIMIT).trim();
  if (name !== written) {
    section.problem(field ?? section.origin, `has a name of over ${NAME_LIMIT} characters. Used "${name}".`);
  }
  return name;
}
