import { type BattleRules, findGame, isRefusal, type Random } from "@turnlog/core";
import { games } from "@turnlog/games";

/** The start of a League battle between two random teams. */
export function randomOpening(
  content: unknown,
  random: Random,
  mirrored?: "mirrored",
): { readonly rules: BattleRules; readonly position: unknown } {
  const game = findGame(games, "league");
  const { teams, battles } = game;
  if (!teams || !battles) throw new TypeError("League has no battles between teams.");
  const player = teams.random(content, random);
  const opening = teams.opening({ player, opponent: mirrored ? player : teams.random(content, random) });
  const events = game.decide(game.initial, opening, content, random);
  if (isRefusal(events)) throw new Error(events.refused);
  const state = events.reduce((before, event) => game.evolve(before, event), game.initial);
  return { rules: battles.rulesOf(content), position: battles.positionIn(state) };
}
