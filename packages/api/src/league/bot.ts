import { diceFor, finish, listWords, TurnlogError } from "@turnlog/core";
import { BOTS, think } from "@turnlog/game-league";
import { optionsFrom, wholeFrom } from "../arguments.ts";
import { checkView } from "./from-a-view.ts";
import { type LoadedLeague, seedFrom } from "./history.ts";
import type { Bot } from "./types.ts";

const LARGEST_BUDGET = 100_000_000;

export function botFrom(name: unknown, given: unknown, { rules }: LoadedLeague): Bot {
  const bot = BOTS.find((each) => each === name);
  if (bot === undefined)
    throw new TurnlogError(`There is no bot called "${name}". The bots are ${listWords(BOTS, "and")}.`);
  const { seed, budget } = optionsFrom(given, "bot", ["seed", "budget"], '{ seed: "1" }');
  const playouts = budget === undefined ? undefined : wholeFrom(budget, '"budget"', 1, LARGEST_BUDGET);
  const random = diceFor(seedFrom(seed)).bot(0);
  return {
    choose(view) {
      checkView(view, "A bot");
      if (view.choices.length === 0) throw new TurnlogError(`The ${view.seat} has nothing to choose now.`);
      return finish(think(bot, view, rules, random, playouts));
    },
  };
}
