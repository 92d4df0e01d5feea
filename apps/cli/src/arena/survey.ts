import { policyOf, presentSurvey, runSurvey, teamArenaOf } from "@turnlog/arena";
import type { Plugin, Registry } from "@turnlog/core";
import { formatFor } from "../battle/format.ts";
import { focusAmong } from "./focus.ts";
import type { ArenaOptions, Mode } from "./mode.ts";

/** Battles of random teams, which rate all that a team can hold. */
export async function survey(
  game: Plugin,
  content: unknown,
  options: ArenaOptions,
  games: Registry,
): Promise<Mode> {
  const format = options.format && (await formatFor(options, content, games)).id;
  const arena = teamArenaOf(game);
  const policy = policyOf(game, options.policy);
  const { level = arena.usualLevel(content, format), battles = policy.usualBattles, seed } = options;
  const focus =
    options.focus && focusAmong(arena.sampler(content, level, format).tables[0].entries, options.focus);
  const settings = { level, battles, policy: policy.id, seed, focus, format };
  return { game, content, play: async (run) => presentSurvey(await runSurvey(run, settings)) };
}
