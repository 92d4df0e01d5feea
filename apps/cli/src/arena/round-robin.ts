import { arenaOf, presentRoundRobin, runArena } from "@turnlog/arena";
import { type Game, TurnlogError } from "@turnlog/core";
import { focusAmong } from "./focus.ts";
import type { ArenaOptions, Mode } from "./mode.ts";

/** Duels between all the species of a game without teams. */
export function roundRobin(game: Game, content: unknown, options: ArenaOptions): Mode {
  const { level = 20, battles = 100_000, policy = "random", seed } = options;
  const focus = focusAmong(arenaOf(game).entrants(content), options.focus);
  if (policy !== "random" && policy !== "greedy") {
    throw new TurnlogError(`${game.title} has no policy "${policy}".`, {
      nextStep: "Give --policy random or greedy.",
    });
  }
  const settings = { level, battles, policy, seed, focus } as const;
  return { game, content, play: async (run) => presentRoundRobin(await runArena(run, settings)) };
}
