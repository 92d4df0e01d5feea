/** Who may Mega Evolve or Terastallize, and into what. */

import type { Species } from "@turnlog/battle-content";
import type { Side } from "@turnlog/core";
import type { Gimmick } from "../state/events.ts";
import { among } from "../state/lists.ts";
import { type Battle, type Creature, creatureAt, NONE, sideOf } from "../state/state.ts";
import type { Rulebook } from "./rules.ts";

const ONLY = { mega: ["mega"], terastallize: ["terastallize"] } as const;

/** A creature that could Mega Evolve never Terastallizes. Each side has each once. */
export function gimmicksOpenTo(
  battle: Battle,
  seat: Side,
  position: number,
  rules: Rulebook,
): readonly Gimmick[] {
  const allowed = battle.format?.gimmicks;
  if (allowed === undefined) return NONE;
  const side = sideOf(battle, seat);
  const creature = creatureAt(side, position);
  const isMega = among(allowed, "mega") && megaOf(creature.brought.build, rules) !== undefined;
  const gimmick = isMega ? "mega" : "terastallize";
  const isTaken = among(side.gimmicksUsed, gimmick) || (position > 0 && side.actives[0]?.gimmick === gimmick);
  if (isTaken || !among(allowed, gimmick)) return NONE;
  if (isMega) return ONLY.mega;
  const { isFormOfItem, hasTeraKin } = rules.species(creature.member.build.species);
  return isFormOfItem || (creature.resting?.isTransformed && hasTeraKin) ? NONE : ONLY.terastallize;
}

export function megaOf(
  { species, item, moves }: Pick<Creature["member"]["build"], "species" | "item" | "moves">,
  rules: Rulebook,
): Species | undefined {
  for (const form of rules.species(species).megas) {
    const { item: stone, move } = form.mega ?? {};
    if ((stone === undefined || stone === item) && (move === undefined || moves.includes(move))) return form;
  }
  return undefined;
}

export function teraTypeOf({ brought: { build } }: Creature, rules: Rulebook): string {
  const { tera_type, types } = rules.species(build.species).data;
  return tera_type ?? build.teraType ?? types[0] ?? "";
}
