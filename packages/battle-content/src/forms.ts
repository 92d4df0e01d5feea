/** A form is a species that names its base. The pack loader has already filled in what it left out. */
import { findEntry } from "@turnlog/core";
import type { BattleContent, Species } from "./content.ts";

/** It is only ever changed into, so no team brings it and it is never met. */
export function isBattleOnly({ battle_only, mega, on_terastallizing }: Species): boolean {
  return battle_only ?? (mega ?? on_terastallizing) !== undefined;
}

const bringable = new WeakMap<BattleContent, readonly Species[]>();

/** The species that a team can bring. Content with none such does not pass `pack check`, and gives all it has. */
export function teamSpeciesOf(content: BattleContent): readonly Species[] {
  const species = bringable.get(content) ?? content.species.filter((each) => !isBattleOnly(each));
  bringable.set(content, species);
  return species.length > 0 ? species : content.species;
}

/** The species, its base, and so on. A circle, which only a tampered log can hold, ends the list. */
export function basesOf(species: Species, content: BattleContent): Species[] {
  const chain = new Set([species]);
  for (const { form_of } of chain) {
    const base = form_of === undefined ? undefined : findEntry(content.species, form_of);
    if (base) chain.add(base);
  }
  return [...chain];
}

const roots = new WeakMap<Species, Species>();

/** What all forms of one species share. */
export function rootOf(species: Species, content: BattleContent): Species {
  if (species.form_of === undefined) return species;
  const root = roots.get(species) ?? basesOf(species, content).at(-1) ?? species;
  roots.set(species, root);
  return root;
}

const formsByBase = new WeakMap<BattleContent, ReadonlyMap<string, readonly Species[]>>();

/** Those that name it as their base. */
export function formsOf({ id }: Species, content: BattleContent): readonly Species[] {
  let byBase = formsByBase.get(content);
  if (byBase === undefined) {
    const found = new Map<string, Species[]>();
    for (const form of content.species) {
      if (form.form_of !== undefined) found.set(form.form_of, [...(found.get(form.form_of) ?? []), form]);
    }
    byBase = found;
    formsByBase.set(content, found);
  }
  return byBase.get(id) ?? [];
}
