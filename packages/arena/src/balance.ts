/**
 * Whether one species is too strong. It meets each fully grown species in turn, and the answer is a plain share of
 * those battles. So it needs no fit, and holds however early a runner stops.
 */
import {
  type Candidate,
  countOf,
  entry,
  findEntry,
  percent,
  type TeamArena,
  TurnlogError,
} from "@turnlog/core";
import { roundRobinArenaOf } from "./play/batch.ts";
import { type ArenaSetup, type Job, playJob } from "./play/jobs.ts";
import { makeSchedule, type ScheduleRequest } from "./play/schedule.ts";
import { bandOf, intervalText, type Table } from "./report/presentation.ts";
import { BALANCED } from "./round-robin/outliers.ts";
import { BATCH_SIZE, USUAL_ROUND_ROBIN } from "./round-robin/run.ts";
import { type Interval, type Score, totalOf, type WinRate, winRateOf } from "./statistics/score.ts";
import { Tally } from "./statistics/tally.ts";

/** Enough to know a win rate to within a point and a half. */
const TEAM_BATTLES = 4000;
const TEAM_BATCH_SIZE = 20;

export interface Balance {
  readonly verdict: "strong" | "weak" | "fair" | "unsure";
  /** The verdict in a sentence. */
  readonly answer: string;
  /** The figures behind it, and how they came about. */
  readonly evidence: string;
  readonly method: string;
  readonly winRate: number;
  readonly interval: Interval;
  readonly balanced: Interval;
  /** A row for each opponent, the hardest first. */
  readonly table: Table;
}

/** How a game lets two of its species meet. */
interface Comparison {
  readonly candidates: readonly Candidate[];
  readonly balanced: Interval;
  readonly battles: number;
  readonly batchSize: number;
  readonly method: string;
  jobOf(schedule: ScheduleRequest): Job;
  /** To go before a win rate and after it. */
  phrasesOf(opponents: string): readonly [string, string];
}

export async function runBalance(run: ArenaSetup, focus: string, seed = "arena"): Promise<Balance> {
  const { arena } = run.game;
  const comparison = arena?.kind === "teams" ? inTeams(run, arena) : oneOnOne(run);
  const { candidates, balanced, battles } = comparison;
  const judged = findEntry(candidates, focus);
  const others = candidates.filter(({ id }) => id !== focus);
  if (judged === undefined) throw new TurnlogError("The arena sends this one into no battle of its own.");
  if (others.length === 0) throw new TurnlogError(`There is no other species for ${judged.name} to meet.`);
  const grown = others.filter(({ excuse }) => excuse === undefined);
  const field = grown.length > 0 ? grown : others;
  const schedule = { entrants: [focus, ...field.map(({ id }) => id)], focus, battles, seed };
  const tally = new Tally(makeSchedule(schedule));
  await playJob(run, comparison.jobOf(schedule), comparison.batchSize, (batch) => tally.add(batch));

  const scores = tally.scores.filter((score) => score.battles > 0);
  const total = totalOf(scores);
  const { winRate, interval } = shareIn(total);
  const kind = field.length < others.length ? "fully grown species" : "species";
  const [before, after] = comparison.phrasesOf(`other ${kind}`);
  const [low, high] = interval.map((end) => percent(end, 0));
  const rows = scores
    .map(({ pair, ...score }) => ({ opponent: entry(candidates, pair[1]), ...shareIn(score) }))
    .sort((a, b) => a.winRate - b.winRate)
    .map(({ opponent: { name, badges }, ...rate }, index) => ({
      badges,
      cells: [
        String(index + 1),
        name,
        percent(rate.winRate),
        intervalText(rate.interval),
        String(rate.battles),
      ],
    }));
  const draws = total.draws > 0 ? " A draw counts as half a win." : "";
  return {
    ...verdictOnBalance(judged, interval, balanced),
    evidence:
      `${before} won ${percent(winRate, 0)} of ${countOf(total.battles, "battle")} ${after}. ` +
      `Allowing for luck, its true share is ${low === high ? `very near ${low}` : `very likely between ${low} and ${high}`}. ` +
      `A fair share is ${bandOf(balanced)}.`,
    method: comparison.method + draws,
    winRate,
    interval,
    balanced,
    table: { headings: ["#", "Against", "Won", "95% interval", "Battles"], rows, notes: [] },
  };
}

function shareIn({ battles, wins, draws }: Score): WinRate {
  return winRateOf({ battles, wins: wins + draws / 2, draws });
}

/** Only what the whole interval bears out is said for sure. */
export function verdictOnBalance(
  { name, excuse }: Pick<Candidate, "name" | "excuse">,
  [low, high]: Interval,
  [least, most]: Interval,
): Pick<Balance, "verdict" | "answer"> {
  if (low > most) return { verdict: "strong", answer: `${name} is too strong.` };
  if (high > most)
    return { verdict: "unsure", answer: `${name} may be too strong: it is too close to call.` };
  if (low >= least) return { verdict: "fair", answer: `${name} is neither too strong nor too weak.` };
  if (excuse !== undefined) return { verdict: "fair", answer: `${name} is not too strong.` };
  if (high < least) return { verdict: "weak", answer: `${name} is not too strong. It is too weak.` };
  return { verdict: "unsure", answer: `${name} is not too strong, and may be too weak.` };
}

function oneOnOne({ game, content }: ArenaSetup): Comparison {
  const { level, battles, policy } = USUAL_ROUND_ROBIN;
  return {
    candidates: roundRobinArenaOf(game)
      .entrants(content)
      .map(({ canGrow, ...entrant }) => ({ ...entrant, excuse: canGrow ? "evolves" : undefined })),
    balanced: BALANCED,
    battles,
    batchSize: BATCH_SIZE,
    method: `Both are at level ${level}, and pick their moves at random.`,
    jobOf: (schedule) => ({ kind: "round-robin", ...schedule, level, policy }),
    phrasesOf: (opponents) => ["It", `against the ${opponents}`],
  };
}

function inTeams({ content }: ArenaSetup, arena: TeamArena<unknown>): Comparison {
  const { policies } = arena;
  const level = arena.usualLevel(content);
  const [{ entries, balanced }] = arena.sampler(content, level).tables;
  return {
    candidates: entries,
    balanced,
    battles: TEAM_BATTLES,
    batchSize: TEAM_BATCH_SIZE,
    method: `Teams are drawn at random at level ${level}, with any of their moves, abilities and items, and bots play both sides.`,
    jobOf: (schedule) => ({ kind: "substitutions", ...schedule, level, policy: policies[0].id }),
    phrasesOf: (opponents) => [
      "A team with it",
      `against the same team with one of the ${opponents} in its place`,
    ],
  };
}
