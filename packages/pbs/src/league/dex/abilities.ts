import { findEntry, toLooseId } from "@turnlog/core";
import type { Enrolled } from "../../pokemon/roster.ts";
import { approximate, type Graded, graded, missing } from "../library/fidelity.ts";
import type { Ability, Library } from "../library/library.ts";
import { fidelityOfStandard } from "../library/shortfalls.ts";
import { textOf } from "../library/text.ts";

/** Essentials' ids for abilities that the library has under another. */
const RENAMED = new Map([
  ["asonechillingneigh", "as-one-glastrier"],
  ["asonegrimneigh", "as-one-spectrier"],
]);

/** It holds only the game's text. The behaviour is inherited, or copied if the id is another. */
export function importAbility(member: Enrolled, library: Library): Graded<Ability> {
  const renamed = findEntry(library.abilities, RENAMED.get(toLooseId(member.id)) ?? "");
  const standard = renamed ?? findEntry(library.abilities, member.id);
  const ability = {
    ...textOf(member, standard),
    ...(renamed && { traits: renamed.traits, hooks: renamed.hooks }),
  };
  member.section.close();
  const fidelity = standard ? fidelityOfStandard("abilities", standard.id) : missing("It does nothing.");
  // Generation 9 gave an effect in battle to an ability that had none.
  const isAtWork = fidelity.grade === "missing" && standard?.hooks !== undefined;
  return graded(
    ability,
    isAtWork ? approximate("It works only in battle.") : fidelity,
    member.section.origin,
  );
}
