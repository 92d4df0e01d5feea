import { NOT_NOW, type Refusal, SIDES } from "@turnlog/core";
import type { CommandNamed } from "../commands.ts";
import type { Event } from "../events.ts";
import { battleIn, type State } from "../state.ts";

export function forfeit(state: State, { sides, cause }: CommandNamed<"forfeit">): Event[] | Refusal {
  if (state.phase !== "exhibition" || battleIn(state)?.result !== null) return NOT_NOW;
  const winner = SIDES.find((side) => !sides.includes(side)) ?? null;
  return [
    { type: "Forfeited", data: { sides, cause } },
    { type: "BattleEnded", data: { winner } },
  ];
}
