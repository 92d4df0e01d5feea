import type { Battle, SeatView } from "@turnlog/battle";
import { fightOnly, forecast, greedyChoice, parseMoveChoice, plainBattle, UNLUCKY } from "@turnlog/battle";
import type { CampaignRules } from "@turnlog/campaign";
import type { Random, Side, Thinking } from "@turnlog/core";
import { search } from "@turnlog/search";
import { firstAid } from "../judge/first-aid.ts";
import { quickChoice } from "../judge/quick-choice.ts";
import { battleRulesOf } from "../search/battle-rules.ts";

export const BOTS = ["random", "greedy", "search"] as const;
export type BotName = (typeof BOTS)[number];
export const USUAL_BOT: BotName = "search";
/** The playouts of search for one choice. A count and not a time, so that a seed repeats on any machine. */
const USUAL_BUDGET = 1000;

/**
 * A bot gets its seat's view and dice of its own, and nothing else. The view must offer a choice. It uses medicine,
 * but never throws a ball or flees.
 */
export function* think(
  bot: BotName,
  view: SeatView,
  rules: CampaignRules,
  random: Random,
  budget = USUAL_BUDGET,
): Thinking<string> {
  const { seat, sides, choices } = view;
  const hasBag = sides[seat].bag.length > 0;
  const medicine = hasBag ? firstAid(plainBattle(view, rules, UNLUCKY)[seat], choices, rules) : undefined;
  if (medicine !== undefined) return medicine;
  const fight = fightOnly(view);
  if (bot !== "search")
    return bot === "random" ? random.pick(fight.choices) : greedyChoice(fight, rules, random);
  const quickly =
    view.format.actives === 1 ? undefined : (battle: Battle, side: Side) => quickChoice(battle, side, rules);
  return yield* search(battleRulesOf(rules), sparingTheAlly(fight, rules), budget, random, quickly);
}

/** Hurting one's own partner so seldom pays that, when it leads a race, that is nearly always noise. */
function sparingTheAlly(view: SeatView, rules: CampaignRules): SeatView {
  if (view.format.actives === 1 || view.phase !== "actions") return view;
  const battle = plainBattle(view, rules, UNLUCKY);
  const hurtsAlly = (choice: string): boolean => {
    const { move, target = 0 } = parseMoveChoice(choice);
    return (
      target < 0 &&
      forecast(battle, view.seat, move, rules, { position: view.choosing ?? 0, target }).damage > 0
    );
  };
  const choices = view.choices.filter((choice) => !choice.startsWith("move ") || !hurtsAlly(choice));
  return choices.length > 0 ? { ...view, choices } : view;
}
