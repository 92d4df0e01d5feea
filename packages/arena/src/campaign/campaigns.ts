import { type CampaignBatch, type CampaignSettings, campaignArenaOf } from "../play/campaigns.ts";
import { type ArenaSetup, playJob, type RunCost } from "../play/jobs.ts";
import { type Measure, measuresOf } from "./measures.ts";
import { type BotStanding, botStanding } from "./standings.ts";

export interface CampaignReport extends Pick<CampaignSettings, "runs" | "seed">, RunCost {
  readonly bots: readonly BotStanding[];
  readonly measures: readonly Measure[];
}

/** Has each bot play the whole campaign, many times from each starter. */
export async function runCampaigns(run: ArenaSetup, settings: CampaignSettings): Promise<CampaignReport> {
  const { policies, runs, seed } = settings;
  const arena = campaignArenaOf(run.game);
  const batches: CampaignBatch[] = [];
  const cost = await playJob(run, { kind: "campaigns", ...settings }, 1, (batch: CampaignBatch) =>
    batches.push(batch),
  );
  const records = batches.sort((a, b) => a.from - b.from).flatMap((batch) => batch.records);
  const starters = arena.starts(run.content).filter(({ id }) => settings.starters.includes(id));
  const bots = policies.map((policy) => botStanding(policy, records, starters, arena.opponents(run.content)));
  return { runs, seed, ...cost, bots, measures: measuresOf(bots) };
}
