import { campaignArenaOf, presentCampaigns, runCampaigns } from "@turnlog/arena";
import { CAMPAIGN_POLICIES, type CampaignPolicy, listWords, newestOfEach, TurnlogError } from "@turnlog/core";
import type { Cli } from "../context/cli.ts";
import { printWarnings } from "../pack/report.ts";
import { loadPacksFromDisk } from "../play/packs-on-disk.ts";
import { focusAmong } from "./focus.ts";
import type { ArenaOptions, Mode } from "./mode.ts";

const USUAL_RUNS = 10;

/** Whole campaigns, of the first game that has one to measure. */
export async function campaign(options: ArenaOptions, { games, terminal }: Cli): Promise<Mode> {
  const policies = policiesNamed(options.policy);
  const game = newestOfEach(games).find(({ arena }) => arena?.campaign);
  if (game === undefined) throw new Error("No game in the list has a campaign for the arena.");
  const packs = await loadPacksFromDisk(options.pack ?? [], games, game);
  printWarnings(packs, terminal);
  const { content } = packs.pinned;
  const all = campaignArenaOf(game).starts(content);
  if (all.length === 0) {
    throw new TurnlogError("These packs have no campaign, which takes a place and a starter.", {
      nextStep: `Add them, extend ${game.classicPack}, or leave out --campaign.`,
    });
  }
  const focus = focusAmong(all, options.focus, "starter");
  const { runs = USUAL_RUNS, seed } = options;
  const settings = { policies, starters: focus ? [focus] : all.map(({ id }) => id), runs, seed };
  return { game, content, play: async (run) => presentCampaigns(await runCampaigns(run, settings)) };
}

function policiesNamed(name: string | undefined): readonly CampaignPolicy[] {
  const named = CAMPAIGN_POLICIES.filter((each) => name === undefined || each === name);
  if (named.length > 0) return named;
  throw new TurnlogError(`A campaign has no policy "${name}".`, {
    nextStep: `Give --policy ${listWords(CAMPAIGN_POLICIES, "or")}, or leave it out for both.`,
  });
}
