import { findEntry } from "@turnlog/core";
import type { Member } from "../roster.ts";
import { approximate, type Graded, graded, missing } from "./fidelity.ts";
import type { Ability, Library } from "./library.ts";
import { fidelityOfStandard } from "./shortfalls.ts";
import { textOf } from "./text.ts";

/** It holds only the game's text. The behaviour is inherited. */
export function importAbility(member: Member, library: Library): Graded<Ability> {
  const standard = findEntry(library.abilities, member.id);
  const ability = textOf(member, standard);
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
