import { countOf, NAME_LIMIT, TABLE_LIMIT, TurnlogError, toId } from "@turnlog/core";
import { cut, type Notes, quote, where } from "../read/notes.ts";
import { type Field, Section } from "../read/section.ts";
import { Ids, stemOf } from "./ids.ts";

/** A record that will be imported, with its id and name in the pack. */
export interface Enrolled {
  readonly id: string;
  readonly name: string;
  /** Whether the source gives it a name. If not, its name is its id there. */
  readonly isNamed: boolean;
  readonly section: Section;
}

/** The records of one kind. PBS ids are case-sensitive and a pack's are not, so two may need telling apart. */
export class Roster {
  readonly members: Enrolled[] = [];
  readonly #noun: string;
  readonly #bySourceId = new Map<string, Enrolled>();
  readonly #byKey = new Map<string, Enrolled>();
  readonly #ids: Ids;
  readonly #notes: Notes;

  constructor(noun: string, sections: readonly Section[], notes: Notes, ids: Ids = new Ids()) {
    this.#noun = noun;
    this.#ids = ids;
    this.#notes = notes;
    if (sections.length > TABLE_LIMIT) {
      const limit = countOf(TABLE_LIMIT, "entry", "entries");
      throw new TurnlogError(
        `There are ${countOf(sections.length, `${noun} record`)}, and a pack holds at most ${limit} of a kind.`,
        { nextStep: "Import a copy of the folder with fewer of them." },
      );
    }
    for (const section of sections) this.#admit(section);
  }

  /** The record that `field` of `user` names. `otherwise` says what the caller does if there is none. */
  find(field: Field, user: Section, otherwise: string): Enrolled | undefined {
    const exact = this.#bySourceId.get(field.text);
    if (exact) return exact;
    const close = this.lookUp(field.text);
    const remedy = close ? `Took it for ${close.section.label}.` : otherwise;
    user.problem(field, `names the unknown ${this.#noun} ${quote(field.text)}. ${remedy}`);
    return close;
  }

  /** The record with this id, however it is spelt. */
  lookUp(text: string): Enrolled | undefined {
    return this.#bySourceId.get(text) ?? this.#byKey.get(this.#ids.keyOf(stemOf(text)));
  }

  /** Makes an empty record for an id that `field` names, unless there is one: for a kind whose file is missing. */
  infer(field: Field): void {
    if (this.lookUp(field.text) || !/^\p{L}/u.test(field.text) || this.members.length >= TABLE_LIMIT) return;
    this.#admit(new Section(field.text, field, this.#notes));
  }

  #admit(section: Section): void {
    const name = section.prose("Name");
    const sourceId = section.id || (name?.text ?? "");
    const stem = stemOf(sourceId);
    const earlier = this.#bySourceId.get(sourceId);
    if (stem === "") {
      this.#notes.problem(section.origin, `This ${this.#noun} has no usable id. Skipped it.`);
    } else if (earlier) {
      section.problem(
        section.origin,
        `is already defined at ${where(earlier.section.origin)}. Skipped this one.`,
      );
    } else {
      // Where ids are loose, the name shows where the words of VINEWHIP end.
      const spaced = stemOf(name?.text.replace(/['’]/g, "") ?? "");
      const { keyOf } = this.#ids;
      const id = this.#ids.take(keyOf(spaced) === keyOf(stem) ? spaced : stem);
      if (section.id === "") section.problem(section.origin, `has no InternalName. Called it "${id}".`);
      else if (keyOf(id) !== keyOf(toId(sourceId)))
        section.problem(section.origin, `${this.#fault(stem)}. Called it "${id}".`);
      const member = { id, name: nameOf(name, sourceId, section), isNamed: name !== undefined, section };
      this.members.push(member);
      this.#bySourceId.set(sourceId, member);
      this.#byKey.set(this.#ids.keyOf(id), member);
    }
  }

  #fault(stem: string): string {
    const rival = this.#byKey.get(this.#ids.keyOf(stem));
    return rival ? `would have the same id as ${rival.section.label}` : "cannot be an id in a pack";
  }
}

function nameOf(field: Field | undefined, sourceId: string, section: Section): string {
  const written = (field?.text ?? sourceId).normalize("NFC");
  const name = cut(written, NAME_LIMIT).trim();
  if (name !== written) {
    section.problem(field ?? section.origin, `has a name of over ${NAME_LIMIT} characters. Used "${name}".`);
  }
  return name;
}
