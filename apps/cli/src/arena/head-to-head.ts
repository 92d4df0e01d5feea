import { policyOf, presentHeadToHead, runHeadToHead } from "@turnlog/arena";
import { formatFor } from "../battle/format.ts";
import { teamGame } from "../battle/team-game.ts";
import { contentFor, findTeams, teamsFor } from "../battle/two-teams.ts";
import type { Cli } from "../context/cli.ts";
import { printWarnings } from "../pack/report.ts";
import type { ArenaOptions, Mode } from "./mode.ts";

/** These give a chance to within about two points. */
const USUAL_BATTLES = 2000;

/** One team against another, each named as for `battle`. */
export async function headToHead(
  first: string,
  second: string,
  options: ArenaOptions,
  cli: Cli,
): Promise<Mode> {
  const { game } = teamGame(cli.games);
  const policy = policyOf(game, options.policy);
  const { battles = Math.min(USUAL_BATTLES, policy.usualBattles), seed } = options;
  const given = await findTeams({ player: first, opponent: second }, cli);
  const { pinned, packs } = await contentFor(given, options, cli.games);
  if (packs) printWarnings(packs, cli.terminal);
  const format = await formatFor(options, pinned.content, cli.games);
  const { player, opponent } = await teamsFor(given, pinned, format, seed, cli.games);
  const teams = [
    { name: first, team: player },
    { name: second, team: opponent },
  ] as const;
  return {
    game,
    content: pinned.content,
    play: async (run) =>
      presentHeadToHead(
        await runHeadToHead(run, teams, {
          battles,
          policy: policy.id,
          seed,
          format: options.format && format.id,
        }),
      ),
  };
}
