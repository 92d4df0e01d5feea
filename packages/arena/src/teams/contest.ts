/** The ratings of bots from a contest among them. */
import { countOf, percent } from "@turnlog/core";
import { OUTCOME } from "../play/batch.ts";
import { type Contest, type ContestBatch, pairInContest, pairsOf } from "../play/contest.ts";
import { type ArenaSetup, playJob } from "../play/jobs.ts";
import { reportPage, tableAsHtml } from "../report/frame.ts";
import { html } from "../report/markup.ts";
import { type Finding, intervalText, type Presentation, type Table } from "../report/presentation.ts";
import { fitRatings } from "../statistics/ratings.ts";
import { rateAsJson, reversed, totalOf, winRateOf } from "../statistics/score.ts";

const BATCH_SIZE = 2;
const MOST_FAULTS_SHOWN = 5;

export async function runContest(run: ArenaSetup, contest: Contest): Promise<Presentation> {
  const scores = pairsOf(contest).map((pair) => ({ pair, battles: 0, wins: 0, draws: 0 }));
  const faults: ContestBatch["faults"][number][] = [];
  const cost = await playJob<ContestBatch>(run, contest, BATCH_SIZE, (batch) => {
    faults.push(...batch.faults);
    for (const [offset, outcome] of batch.outcomes.entries()) {
      const score = scores[pairInContest(batch.from + offset, scores.length)];
      if (score === undefined) throw new RangeError("A contest needs two bots.");
      score.battles++;
      if (outcome === OUTCOME.won) score.wins++;
      if (outcome === OUTCOME.drawn) score.draws++;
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
      cells: [String(index + 1), name, String(rating), percent(winRate), intervalText(interval)],
    })),
    notes: [],
  };
  const findings: Finding[] = [
    ...pairs.map(
      ({ pair, winRate, interval }): Finding => ({
        verdict: "remark",
        text: `${pair[0]} beats ${pair[1]} in ${percent(winRate)} (${intervalText(interval)}).`,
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
