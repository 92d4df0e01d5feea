import { levelOf } from "@turnlog/campaign";
import { countOf, listWords, percent } from "@turnlog/core";
import { countLines, type Part, partsOf } from "../pokemon/report.ts";
import { type Notes, type Origin, where } from "../read/notes.ts";
import { SPRITE_FOLDERS } from "./dex/sprites.ts";
import type { ImportedGame } from "./game.ts";
import { GRADES, type Grade, type Graded } from "./library/fidelity.ts";
import { groupBy } from "./library/group-by.ts";
import { eventSummary } from "./world/tally.ts";

const TABLES = ["moves", "abilities", "items"] as const;
type Table = (typeof TABLES)[number];

const SHORT_GRADES = ["missing", "approximate"] as const;
const MOST_USED_SHOWN = 5;

interface Used extends Graded {
  /** How often the game's learnsets, species, evolutions and trainers name it. */
  readonly uses: number;
}

export interface Findings {
  /** The most used first. */
  readonly entries: Readonly<Record<Table, readonly Used[]>>;
  /** The level-up learnset entries and the ordinary ability slots, and how many of them are exact. */
  readonly shares: Readonly<
    Record<"learnsetEntries" | "abilitySlots", { readonly exact: number; readonly total: number }>
  >;
}

export function findingsOf(game: ImportedGame): Findings {
  const { trainers } = game;
  const species = game.species.filter(({ form }) => form === undefined);
  const members = trainers.flatMap(({ team }) => team);
  const learned = species.flatMap(({ listed }) => listed.map(({ id }) => id));
  const slots = species.flatMap(({ abilities }) => abilities);
  const ranked = (entries: readonly Graded[], named: readonly (string | undefined)[]): Used[] => {
    const uses = groupBy(named, (id) => id);
    return entries
      .map((entry) => ({ ...entry, uses: uses.get(entry.id)?.length ?? 0 }))
      .sort((a, b) => b.uses - a.uses);
  };
  const share = (entries: readonly Graded[], named: readonly string[]): { exact: number; total: number } => {
    const exact = new Set(entries.flatMap(({ id, grade }) => (grade === "exact" ? id : [])));
    return { exact: named.filter((id) => exact.has(id)).length, total: named.length };
  };
  const itemsNamed = [
    ...[...members, ...species.flatMap(({ evolves }) => evolves)].map(({ item }) => item),
    ...trainers.flatMap(({ items = [] }) => items),
  ];
  return {
    entries: {
      moves: ranked(game.moves, [...learned, ...members.flatMap(({ moves = [] }) => moves)]),
      abilities: ranked(game.abilities, [...slots, ...members.map(({ ability }) => ability)]),
      items: ranked(game.items, itemsNamed),
    },
    shares: { learnsetEntries: share(game.moves, learned), abilitySlots: share(game.abilities, slots) },
  };
}

function ofGrade(entries: readonly Used[], grade: Grade): Used[] {
  return entries.filter((entry) => entry.grade === grade);
}

export function summaryOf(game: ImportedGame, { entries, shares }: Findings, notes: Notes): string[] {
  const { species, places, trainers, invented, sprites, starters, final, world } = game;
  const forms = species.filter(({ form }) => form).length;
  const held = [
    countOf(species.length - forms, "species", "species"),
    ...(forms > 0 ? [countOf(forms, "form")] : []),
    countOf(game.types.length, "type"),
    ...(game.hasOwnTrainers ? [countOf(trainers.length, "trainer")] : []),
    ...(sprites.size > 0 ? [countOf(sprites.size, "sprite")] : []),
  ];
  const row = (label: string, cells: readonly (string | number)[]): string =>
    label.padEnd(10) + cells.map((cell) => cell.toLocaleString("en").padStart(13)).join("");
  const shareLine = ({ exact, total }: { exact: number; total: number }, what: string): string[] =>
    total === 0
      ? []
      : [
          `${percent(exact / total)} of ${what} are exact (${exact.toLocaleString("en")} of ${total.toLocaleString("en")}).`,
        ];
  const mostUsed = SHORT_GRADES.flatMap((grade) =>
    TABLES.flatMap((table) => {
      const worst = ofGrade(entries[table], grade)
        .filter(({ uses }) => uses > 0)
        .slice(0, MOST_USED_SHOWN);
      return worst.length > 0
        ? `Most used ${grade} ${table}: ${worst.map(({ name, uses }) => `${name} (${uses})`).join(", ")}`
        : [];
    }),
  );
  const madeUp = [
    ...(invented.size > 0 ? [countOf(invented.size, "route")] : []),
    ...(game.hasOwnTrainers ? [] : ["the trainers"]),
  ];
  const gyms = countOf(places.filter(({ gym }) => gym).length, "gym");
  const counts = countLines(notes);
  return [
    `Imported ${listWords(held, "and")}.`,
    "",
    row("", GRADES),
    ...TABLES.map((table) =>
      row(
        table,
        GRADES.map((grade) => ofGrade(entries[table], grade).length),
      ),
    ),
    "",
    ...shareLine(shares.learnsetEntries, "level-up learnset entries"),
    ...shareLine(shares.abilitySlots, "ordinary ability slots"),
    ...mostUsed,
    ...(counts[0] ? ["", ...counts] : counts),
    "",
    ...(sprites.size > 0
      ? []
      : [
          `There are no sprites. Beside the PBS folder, the import looks in ${listWords(SPRITE_FOLDERS, "and")}.`,
        ]),
    `Effects: those of ${game.library}`,
    `Starters: ${starters.map(({ name }) => name).join(", ")}`,
    `Region: ${countOf(places.length, "place")} and ${gyms}, ending with ${final.name} at level ${levelOf(final)}`,
    ...(world
      ? [
          `Maps: ${world.mapsUsed} of ${world.mapCount}, from ${places[0]?.name} on, with ${countOf(world.people.length, "person or thing", "people and things")}. The world leads to none of the others`,
          eventSummary(world.results),
        ]
      : [
          "No maps lead to a trainer, so all is on one road by level. The import looks for Data/MapInfos.rxdata beside the PBS folder.",
        ]),
    ...(madeUp.length > 0 ? [`Made up, for want of the game's own: ${listWords(madeUp, "and")}`] : []),
  ];
}

/** Every entry that is not exact, and then every note. */
export function detailsOf({ entries }: Findings, notes: Notes): Part[] {
  const shortfalls = TABLES.flatMap((table) =>
    SHORT_GRADES.map((grade) => ({
      title: `${grade} ${table}, the most used first`,
      items: ofGrade(entries[table], grade).map(
        ({ origin, name, uses, how }) => `${where(origin)}: ${name} (${countOf(uses, "use")}). ${how}`,
      ),
    })),
  );
  return [...shortfalls.filter(({ items }) => items.length > 0), ...partsOf(notes)];
}

interface Shortfall extends Origin, Pick<Used, "id" | "grade" | "uses" | "how"> {
  readonly table: Table;
}

export type Figures = Readonly<Record<Table, Readonly<Record<Grade, readonly string[]>>>> &
  Findings["shares"] & { readonly shortfalls: readonly Shortfall[] };

export function figuresOf({ entries, shares }: Findings): Figures {
  const byGrade = (table: Table): Figures[Table] => {
    const ids = (grade: Grade): string[] => ofGrade(entries[table], grade).map(({ id }) => id);
    return { exact: ids("exact"), approximate: ids("approximate"), missing: ids("missing") };
  };
  const shortfalls = TABLES.flatMap((table) =>
    entries[table].flatMap(({ id, grade, origin: { file, line }, uses, how }) =>
      grade === "exact" ? [] : { table, id, grade, file, line, uses, how },
    ),
  );
  return {
    moves: byGrade("moves"),
    abilities: byGrade("abilities"),
    items: byGrade("items"),
    ...shares,
    shortfalls,
  };
}
