import { presentRoundRobin, roundRobinArenaOf, runRoundRobin, USUAL_ROUND_ROBIN } from "@turnlog/arena";
import { type Plugin, TurnlogError } from "@turnlog/core";
import { focusAmong } from "./focus.ts";
import type { ArenaOptions, Mode } from "./mode.ts";

/** Duels between all the species of a game without teams. */
export function roundRobin(game: Plugin, content: unknown, options: ArenaOptions): Mode {
  const {
    level = USUAL_ROUND_ROBIN.level,
    battles = USUAL_ROUND_ROBIN.battles,
    policy = USUAL_ROUND_ROBIN.policy,
    seed,
  } = options;
  const focus = focusAmong(roundRobinArenaOf(game).entrants(content), options.focus);
  if (policy !== "random" && policy !== "greedy") {
    throw new TurnlogError(`${game.title} has no policy "${policy}".`, {
      nextStep: "Give --policy random or greedy.",
    });
  }
  const settings = { level, battles, policy, seed, focus } as const;
  return { game, content, play: async (run) => presentRoundRobin(await runRoundRobin(run, settings)) };
}
