/** Bots against each other. Each pair plays every deal of teams twice, once from each side. */
import { type BoutResult, countOf, percent, type Side } from "@turnlog/core";
import { type Batch, type BatchPlayer, OUTCOME, playBatch } from "../batch.ts";
import { reportPage, tableAsHtml } from "../html/frame.ts";
import { html } from "../html/markup.ts";
import { playJob, type Run } from "../jobs.ts";
import type { Finding, Presentation, Table } from "../presentation.ts";
import { fitRatings } from "../ratings.ts";
import { rateAsJson, reversed, totalOf, winRateOf } from "../score.ts";
import { range } from "../wording.ts";

export interface Contest {
  readonly kind: "contest";
  /** Names or paths, no two the same. */
  readonly bots: readonly string[];
  readonly format: string;
  readonly seed: string;
  readonly battles: number;
}

/** Plays one battle between two of a contest's bots. A `fault` is what lost it for one of them. */
export type Umpire = (
  bots: Readonly<Record<Side, string>>,
  deal: string,
) => BoutResult & { readonly fault?: string };

interface ContestBatch extends Batch {
  readonly faults: readonly { readonly battle: number; readonly text: string }[];
}

const BATCH_SIZE = 2;
const MOST_FAULTS_SHOWN = 5;

function pairsOf({ bots }: Pick<Contest, "bots">): [string, string][] {
  return bots.flatMap((first, index) =>
    bots.slice(index + 1).map((second): [string, string] => [first, second]),
  );
}

/** The fewest battles that are at least `wanted`, and the same even number for each pair. */
export function evenBattles(bots: readonly string[], wanted: number): number {
  const round = 2 * pairsOf({ bots }).length;
  return round * Math.ceil(wanted / round);
}

export function contestPlayer(contest: Contest, umpire: Umpire): BatchPlayer<ContestBatch> {
  const pairs = pairsOf(contest);
  return (from, count) => {
    const faults: ContestBatch["faults"][number][] = [];
    const batch = playBatch(from, count, (battle) => {
      const [first = "", second = ""] = pairs[Math.floor(battle / 2) % pairs.length] ?? [];
      const swapped = battle % 2 === 1;
      const seats = swapped ? { player: second, opponent: first } : { player: first, opponent: second };
      const { fault, ...result } = umpire(seats, `${contest.seed} ${Math.floor(battle / 2 / pairs.length)}`);
      if (fault !== undefined) faults.push({ battle, text: fault });
      return { ...result, swapped };
    });
    return { ...batch, faults };
  };
}

export async function runContest(run: Run, contest: Contest): Promise<Presentation> {
  const scores = pairsOf(contest).map((pair) => ({ pair, battles: 0, wins: 0, draws: 0 }));
  const faults: ContestBatch["faults"][number][] = [];
  const cost = await playJob<ContestBatch>(run, contest, BATCH_SIZE, (batch) => {
    faults.push(...batch.faults);
    for (const [offset, outcome] of batch.outcomes.entries()) {
      const score = scores[Math.floor((batch.from + offset) / 2) % scores.length];
      if (score)
        Object.assign(
          score,
          totalOf([
            score,
            { battles: 1, wins: Number(outcome === OUTCOME.won), draws: Number(outcome === OUTCOME.drawn) },
          ]),
        );
    }
  });
  const ratings = fitRatings(scores);
  const bots = contest.bots
    .map((name) => {
      const own = scores.flatMap((score) =>
        score.pair[0] === name ? score : score.pair[1] === name ? reversed(score) : [],
      );
      return { name, rating: Math.round(ratings.get(name) ?? 0), ...winRateOf(totalOf(own)) };
    })
    .sort((a, b) => b.rating - a.rating);
  const pairs = scores.map(({ pair, ...score }) => ({ pair, ...winRateOf(score) }));
  const told = faults
    .sort((a, b) => a.battle - b.battle)
    .map(({ battle, text }) => `Battle ${battle + 1} was lost because ${text}`);

  const { battles, format, seed } = contest;
  const introduction = [
    `${countOf(battles, "battle")} between bots in ${format}, with random teams, seed "${seed}".`,
  ];
  const table: Table = {
    headings: ["#", "Bot", "Rating", "Win rate", "95% interval"],
    rows: bots.map(({ name, rating, winRate, interval }, index) => ({
      badges: [],
      cells: [String(index + 1), name, String(rating), percent(winRate), range(interval)],
    })),
    notes: [],
  };
  const findings: Finding[] = [
    ...pairs.map(
      ({ pair, winRate, interval }): Finding => ({
        verdict: "remark",
        text: `${pair[0]} beats ${pair[1]} in ${percent(winRate)} (${range(interval)}).`,
      }),
    ),
    ...told.slice(0, MOST_FAULTS_SHOWN).map((text): Finding => ({ verdict: "weak", text })),
  ];
  if (told.length > MOST_FAULTS_SHOWN)
    findings.push({
      verdict: "remark",
      text: `And ${countOf(told.length - MOST_FAULTS_SHOWN, "more fault")}, which --json lists.`,
    });
  return {
    ...cost,
    introduction,
    tables: [table],
    findings,
    json: () => ({
      ...{ battles, ...cost, format, seed, faults: told },
      bots: bots.map((bot) => ({ name: bot.name, rating: bot.rating, ...rateAsJson(bot) })),
      pairs: pairs.map((each) => ({ bots: [...each.pair], ...rateAsJson(each) })),
    }),
    html: () =>
      reportPage(
        "Bots",
        introduction,
        findings,
        [html`<section><h2>Standings</h2>${tableAsHtml(table)}</section>\n`],
        "Result",
      ),
  };
}
