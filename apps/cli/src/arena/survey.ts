import { policyOf, presentSurvey, runSurvey, teamArenaOf } from "@turnlog/arena";
import type { Plugin } from "@turnlog/core";
import { focusAmong } from "./focus.ts";
import type { ArenaOptions, Mode } from "./mode.ts";

/** Battles of random teams, which rate all that a team can hold. */
export function survey(game: Plugin, content: unknown, options: ArenaOptions): Mode {
  const arena = teamArenaOf(game);
  const policy = policyOf(game, options.policy);
  const { level = arena.usualLevel, battles = policy.usualBattles, seed } = options;
  const focus = options.focus && focusAmong(arena.sampler(content, level).tables[0].entries, options.focus);
  const settings = { level, battles, policy: policy.id, seed, focus };
  return { game, content, play: async (run) => presentSurvey(await runSurvey(run, settings)) };
}
