import { actionChoice, moveChoice, pickChoice, switchChoice } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import type { Analysis, Side } from "@turnlog/core";
import type { Event } from "./model/events.ts";
import type { State } from "./model/state.ts";

export const analysis: Analysis<Content, State, Event> = { kind: "estimated", choiceIn };

function choiceIn({ type, data }: Event, seat: Side): string | undefined {
  if (!("side" in data) || data.side !== seat) return undefined;
  if (type === "MoveChosen") return moveChoice(data.move, data.target, data.gimmick);
  if (type === "CreaturePicked") return pickChoice(data.index);
  if (type === "SwitchChosen") return switchChoice(data.index);
  if (type === "MedicineChosen")
    return actionChoice({ kind: "medicine", item: data.item, index: data.index });
  if (type === "BallChosen") return actionChoice({ kind: "ball", item: data.item });
  return type === "FleeChosen" ? actionChoice({ kind: "flee" }) : undefined;
}
