import { NOT_NOW, type Refusal, SIDES } from "@turnlog/core";
import type { CommandNamed } from "../model/commands.ts";
import type { Event } from "../model/events.ts";
import type { State } from "../model/state.ts";

export function forfeit(state: State, { sides, cause }: CommandNamed<"forfeit">): Event[] | Refusal {
  if (state.phase !== "exhibition" || state.battle.result !== null) return NOT_NOW;
  const winner = SIDES.find((side) => !sides.includes(side)) ?? null;
  return [
    { type: "Forfeited", data: { sides, cause } },
    { type: "BattleEnded", data: { winner } },
  ];
}
