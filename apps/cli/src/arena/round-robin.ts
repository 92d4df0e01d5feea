import { arenaOf, presentRoundRobin, runArena, USUAL_DUELS } from "@turnlog/arena";
import { type Plugin, TurnlogError } from "@turnlog/core";
import { focusAmong } from "./focus.ts";
import type { ArenaOptions, Mode } from "./mode.ts";

/** Duels between all the species of a game without teams. */
export function roundRobin(game: Plugin, content: unknown, options: ArenaOptions): Mode {
  const {
    level = USUAL_DUELS.level,
    battles = USUAL_DUELS.battles,
    policy = USUAL_DUELS.policy,
    seed,
  } = options;
  const focus = focusAmong(arenaOf(game).entrants(content), options.focus);
  if (policy !== "random" && policy !== "greedy") {
    throw new TurnlogError(`${game.title} has no policy "${policy}".`, {
      nextStep: "Give --policy random or greedy.",
    });
  }
  const settings = { level, battles, policy, seed, focus } as const;
  return { game, content, play: async (run) => presentRoundRobin(await runArena(run, settings)) };
}
