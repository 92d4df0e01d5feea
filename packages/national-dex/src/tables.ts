import { Dex } from "@pkmn/sim";
import { formatsTable } from "./formats.ts";
import { Library } from "./library.ts";
import { ROSTER } from "./roster.ts";
import { speciesTable } from "./species.ts";
import type { Mapping } from "./yaml.ts";

export interface NationalDex {
  readonly tables: Readonly<Record<string, Readonly<Record<string, Mapping>>>>;
  /** What Showdown's data names and the packs under this one lack, so that it is left out. */
  readonly missing: readonly string[];
}

export function nationalDex(): NationalDex {
  const library = new Library();
  const items = formItems(library);
  const tables = { items, species: speciesTable(library), formats: formatsTable(library) };
  return { tables, missing: library.missing };
}

const WHEN_FLUNG = { when: "attacking", order: 20, if: { move: "fling" }, set: { power: 80 } };

/** The Mega Stones. */
function formItems(library: Library): Record<string, Mapping> {
  const entries = ROSTER.flatMap(({ name: form, isMega, requiredItem }) => {
    if (!requiredItem || !isMega || library.has("items", requiredItem)) return [];
    const description = `It lets ${Dex.species.get(form).baseSpecies} become ${form}.`;
    return [[library.add("items", requiredItem), { name: requiredItem, description, hooks: [WHEN_FLUNG] }]];
  });
  return Object.fromEntries(entries);
}
