import { countOf, TurnlogError } from "@turnlog/core";
import { batchSizeOf, type Survey, type SurveyBatch, teamArenaOf } from "../play/bouts.ts";
import { type ArenaSetup, playJob, type RunCost } from "../play/jobs.ts";
import { scoreOf } from "../statistics/tally.ts";
import { standingsByTable, type TableStandings } from "./standings.ts";

/** The fit keeps every battle's teams, which take about a kilobyte. */
const MOST_BATTLES = 1_000_000;

export type SurveySettings = Omit<Survey, "kind">;

export interface SurveyReport extends SurveySettings, RunCost {
  readonly draws: number;
  readonly tables: readonly TableStandings[];
}

/** Rates every entry that teams can hold, by how the teams that hold it do. */
export async function runSurvey(run: ArenaSetup, settings: SurveySettings): Promise<SurveyReport> {
  const { game, content } = run;
  const { tables } = teamArenaOf(game).sampler(content, settings.level, settings.format);
  if (tables[0].entries.length === 0) {
    throw new TurnlogError(`These packs have no ${tables[0].id}, so the arena cannot make a team.`, {
      nextStep: `Add some under "${tables[0].id}", or extend a pack that has them, such as ${game.classicPack}.`,
    });
  }
  if (settings.battles > MOST_BATTLES) {
    throw new TurnlogError(`A ${game.title} pack is rated by ${countOf(MOST_BATTLES, "battle")} at most.`, {
      nextStep: "Give fewer with --battles.",
    });
  }
  const batches: SurveyBatch[] = [];
  const cost = await playJob(
    run,
    { kind: "survey", ...settings },
    batchSizeOf(game, settings),
    (batch: SurveyBatch) => batches.push(batch),
  );
  batches.sort((a, b) => a.from - b.from);
  const draws = batches.reduce((sum, batch) => sum + scoreOf(batch).draws, 0);
  return { ...settings, ...cost, draws, tables: standingsByTable(tables, batches) };
}
