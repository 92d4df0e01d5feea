import type { Random, Thinking } from "@turnlog/core";
import type { Rulebook } from "../battle/rulebook.ts";
import type { SeatView } from "../battle/seat-view.ts";
import { greedyChoice } from "./greedy.ts";

export const BOTS = ["random", "greedy"] as const;
export type BotName = (typeof BOTS)[number];
export const USUAL_BOT: BotName = "greedy";

/** A bot gets its seat's view and dice of its own, and nothing else. The view must offer a choice. */
// biome-ignore lint/correctness/useYield: these bots need no pause
export function* think(bot: BotName, view: SeatView, rules: Rulebook, random: Random): Thinking<string> {
  return bot === "random" ? random.pick(view.choices) : greedyChoice(view, rules, random);
}
