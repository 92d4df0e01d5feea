/** What the runs of a campaign add up to. */
import type { CampaignOpponent, CampaignPolicy, Entry } from "@turnlog/core";
import type { PlayedCampaign, Try } from "../play/campaigns.ts";
import { type WinRate, winRateOf } from "../statistics/score.ts";

/** A wall is beaten at the first try clearly less often than this, or ends half of the runs that meet it. */
const WALL_BELOW = 0.6;
/** A leader is a walkover if it is beaten at the first try this often, in at least so many runs. */
export const WALKOVER = { rate: 0.95, runs: 20 };

export interface OpponentStanding extends CampaignOpponent {
  /** One for each run that got this far. Null if none did. */
  readonly firstTries: WinRate | null;
  readonly allTries: WinRate | null;
  /** Means: of the party's level at the first try, and of the further tries of a run. */
  readonly partyLevel: number | null;
  readonly retries: number | null;
  /** The runs that were given up here. */
  readonly gaveUp: number;
  /** Of the judged turns, those in which the hardest hit was clearly worse than the best choice. */
  readonly hardestHitWorse: WinRate | null;
  readonly verdict: "wall" | "walkover" | null;
}

export interface RunsStanding {
  readonly runs: number;
  readonly finished: number;
  readonly battles: number;
  readonly wildBattles: number;
  /** Of the finished runs. */
  readonly answers: { readonly mean: number; readonly most: number } | null;
  readonly opponents: readonly OpponentStanding[];
}

export interface BotStanding extends RunsStanding {
  readonly policy: CampaignPolicy;
  readonly starters: readonly (Entry & RunsStanding)[];
}

export function botStanding(
  policy: CampaignPolicy,
  all: readonly PlayedCampaign[],
  starters: readonly Entry[],
  opponents: readonly CampaignOpponent[],
): BotStanding {
  const records = all.filter((record) => record.policy === policy);
  const from = (id: string): PlayedCampaign[] => records.filter(({ starter }) => starter === id);
  return {
    policy,
    ...runsStanding(records, opponents),
    starters: starters.map(({ id, name }) => ({ id, name, ...runsStanding(from(id), opponents) })),
  };
}

export function leadersOf({ opponents }: RunsStanding): OpponentStanding[] {
  return opponents.filter(({ isBoss }) => isBoss);
}

function runsStanding(
  records: readonly PlayedCampaign[],
  opponents: readonly CampaignOpponent[],
): RunsStanding {
  const tries = records.flatMap((record) => record.tries);
  const answers = records.filter(({ isFinished }) => isFinished).map((record) => record.answers);
  const mean = meanOf(answers);
  return {
    runs: records.length,
    finished: answers.length,
    battles: tries.length,
    wildBattles: tries.filter(({ opponent }) => opponent === null).length,
    answers: mean === null ? null : { mean, most: Math.max(...answers) },
    opponents: opponents.map((opponent) => opponentStanding(opponent, records)),
  };
}

function opponentStanding(opponent: CampaignOpponent, records: readonly PlayedCampaign[]): OpponentStanding {
  const isAgainst = (each: Pick<Try, "opponent"> | undefined): boolean => each?.opponent === opponent.id;
  const byRun = records.map(({ tries }) => tries.filter(isAgainst)).filter(({ length }) => length > 0);
  const firsts = byRun.flatMap((tries) => tries.slice(0, 1));
  const firstTries = rateOf(firsts.map(({ isWon }) => isWon));
  const judged = records.flatMap((record) => record.judged).filter(isAgainst);
  const gaveUp = records.filter(({ isFinished, tries }) => {
    const last = tries.at(-1);
    return !isFinished && isAgainst(last) && !last?.isWon;
  }).length;
  return {
    ...opponent,
    firstTries,
    allTries: rateOf(byRun.flat().map(({ isWon }) => isWon)),
    partyLevel: meanOf(firsts.map(({ level }) => level)),
    retries: meanOf(byRun.map(({ length }) => length - 1)),
    gaveUp,
    hardestHitWorse: rateOf(judged.map(({ isHardestHitWorse }) => isHardestHitWorse)),
    verdict: firstTries && verdictOn(opponent, firstTries, gaveUp),
  };
}

/** Any trainer can be a wall, but only a leader is blamed for being easy. */
function verdictOn(
  { isBoss }: CampaignOpponent,
  firstTries: WinRate,
  gaveUp: number,
): OpponentStanding["verdict"] {
  const { interval, winRate, battles } = firstTries;
  if (interval[1] < WALL_BELOW || 2 * gaveUp >= battles) return "wall";
  return isBoss && winRate >= WALKOVER.rate && battles >= WALKOVER.runs ? "walkover" : null;
}

function rateOf(results: readonly boolean[]): WinRate | null {
  if (results.length === 0) return null;
  return winRateOf({ battles: results.length, wins: results.filter(Boolean).length, draws: 0 });
}

function meanOf(figures: readonly number[]): number | null {
  return figures.length === 0 ? null : figures.reduce((sum, each) => sum + each, 0) / figures.length;
}
