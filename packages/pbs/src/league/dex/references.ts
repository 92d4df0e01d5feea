import type { Chart } from "../../pokemon/chart.ts";
import { type Ids, stemOf } from "../../pokemon/ids.ts";
import type { MoveBook } from "../../pokemon/lessons.ts";
import { type Enrolled, Roster } from "../../pokemon/roster.ts";
import type { Notes } from "../../read/notes.ts";
import { parseSections, type RowLayout } from "../../read/parse.ts";
import type { Kind, Records } from "../../read/records.ts";
import type { Field, Section } from "../../read/section.ts";
import { type Library, looseIds } from "../library/library.ts";
import { type Form, formId, wholeForms } from "./forms.ts";
import { readMoveFacts } from "./move-facts.ts";
import { type ImportedMove, importMove } from "./moves.ts";

/** items.txt up to v19. */
const ITEM_ROW: RowLayout = {
  columns: [
    null,
    "InternalName",
    "Name",
    "NamePlural",
    "Pocket",
    "Price",
    "Description",
    "FieldUse",
    "BattleUse",
    "Type",
    "Move",
  ],
  least: 6,
};

/** abilities.txt up to v19. */
const ABILITY_ROW: RowLayout = { columns: [null, "InternalName", "Name", "Description"], least: 3 };

/** Finds the species, moves, abilities and items that records name. Each method reports an id that it cannot find. */
export class References {
  readonly species: Roster;
  readonly moves: MoveBook<ImportedMove>;
  readonly abilities: Roster;
  readonly items: Roster;
  readonly #forms: ReadonlyMap<Section, Form>;
  readonly #itemIds: Ids;
  readonly #inferred: ReadonlySet<Roster>;
  readonly #notes: Notes;

  constructor(records: Records, chart: Chart, library: Library, notes: Notes) {
    const rows = (kind: Kind, layout: RowLayout): Section[] =>
      records(kind, (lines, into) => parseSections(lines, into, layout));
    const roster = new Roster("move", records("moves"), notes, looseIds(library.moves));
    const moves = roster.members.flatMap((member) => {
      const facts = readMoveFacts(member, chart, notes);
      return facts ? importMove(facts, member.section, library) : [];
    });
    this.moves = { roster, kept: new Map(moves.map((move) => [move.id, move])) };
    this.#forms = wholeForms(records("forms"), records("pokemon"));
    this.species = new Roster("species", [...records("pokemon"), ...this.#forms.keys()], notes, looseIds());
    this.abilities = new Roster(
      "ability",
      rows("abilities", ABILITY_ROW),
      notes,
      looseIds(library.abilities),
    );
    this.#itemIds = looseIds(library.items);
    this.items = new Roster("item", rows("items", ITEM_ROW), notes, this.#itemIds);
    this.#inferred = new Set([this.abilities, this.items].filter(({ members }) => members.length === 0));
    this.#notes = notes;
  }

  /** Whether the game lacks its file. Whatever the game names of that kind is then taken to exist. */
  isInferred(roster: Roster): boolean {
    return this.#inferred.has(roster);
  }

  formOf({ section }: Enrolled): Form | undefined {
    return this.#forms.get(section);
  }

  /** The species in that form, if there is such a form and a creature can stay in it. */
  inForm(member: Enrolled, number: number): Enrolled | undefined {
    const species = this.formOf(member)?.species ?? member.section.id;
    const found = this.species.lookUp(formId(species, number));
    const form = found && this.formOf(found);
    return number === 0 || (form?.species === species && !form.isBattleOnly) ? found : undefined;
  }

  /** Such as SHELLOS or SHELLOS_1. `stated` is a form's number that is given apart from it. */
  speciesOrForm(field: Field, user: Section, stated?: Field): Enrolled | undefined {
    const [, stem = "", suffix] = /^(.+)_(\d+)$/.exec(field.text) ?? [];
    const whole = this.species.lookUp(field.text);
    const base =
      whole?.section.id === field.text && !this.formOf(whole) ? undefined : this.species.lookUp(stem);
    const member = base ?? this.species.find(field, user, "Left it out.");
    const number = Number(stated?.text ?? (base && suffix) ?? 0);
    const form = member && this.inForm(member, number);
    if (member && !form) this.#notes.loss("form", stated ?? field, formId(member.section.id, number));
    return form ?? member;
  }

  move(field: Field, user: Section, otherwise = "Left it out."): ImportedMove | undefined {
    const member = this.moves.roster.find(field, user, otherwise);
    return member && this.moves.kept.get(member.id);
  }

  ability(field: Field, user: Section): string | undefined {
    return this.#find(this.abilities, field, user, "Left it out.");
  }

  item(field: Field, user: Section, otherwise = "Left it out."): string | undefined {
    return this.#find(this.items, field, user, otherwise);
  }

  /** The id of the game's own item of this name, if it has one. */
  itemCalled(name: string): string | undefined {
    return this.items.lookUp(name)?.id;
  }

  newItemId(name: string): string {
    return this.#itemIds.take(stemOf(name));
  }

  #find(roster: Roster, field: Field, user: Section, otherwise: string): string | undefined {
    if (this.isInferred(roster)) roster.infer(field);
    return roster.find(field, user, otherwise)?.id;
  }
}
