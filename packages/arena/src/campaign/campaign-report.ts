/** The runs of a campaign in words, tables, JSON and a page. */
import { countOf, type JsonObject, listWords, percent } from "@turnlog/core";
import { reportPage, tableAsHtml } from "../report/frame.ts";
import { html, type Markup } from "../report/markup.ts";
import type { Presentation, Table } from "../report/presentation.ts";
import { barChart } from "../report/rating-chart.ts";
import type { WinRate } from "../statistics/score.ts";
import type { CampaignReport } from "./campaigns.ts";
import { findingsOf } from "./findings.ts";
import { type BotStanding, leadersOf, type OpponentStanding, type RunsStanding } from "./standings.ts";
import { leadersTable, measuresTable, startersTable } from "./tables.ts";

/** Stretches a win rate's lead over one half to the reach of a chart of ratings. */
const CHART_SCALE = 400;

export function presentCampaigns(report: CampaignReport): Presentation {
  const { bots, measures, runs, seed, turns, seconds } = report;
  const starters = listWords(bots[0]?.starters.map(({ name }) => name) ?? [], "and");
  const players = listWords(
    bots.map(({ policy }) => `the ${policy} bot`),
    "and",
  );
  const introduction = [
    `${countOf(runs, "run")} of the campaign with each starter, seed "${seed}".`,
    `Played by ${players}, with ${starters}.`,
  ];
  const findings = findingsOf(report);
  return {
    introduction,
    tables: [...bots.flatMap((bot) => [leadersTable(bot), startersTable(bot)]), measuresTable(measures)],
    findings,
    turns,
    seconds,
    json: () => jsonOf(report),
    html: () =>
      reportPage(
        `the campaign, ${countOf(runs, "run")} with each starter`,
        introduction,
        findings,
        [
          sectionOf(measuresTable(measures)),
          ...bots.flatMap((bot) => [
            sectionOf(leadersTable(bot), chartOf(bot)),
            sectionOf(startersTable(bot)),
          ]),
        ],
        "Walls and walkovers",
      ),
  };
}

function sectionOf(table: Table, chart: Markup | "" = ""): Markup {
  return html`<section><h2>${table.title ?? ""}</h2>${chart}${tableAsHtml(table)}</section>\n`;
}

function chartOf(bot: BotStanding): Markup {
  const bars = leadersOf(bot).flatMap(({ name, firstTries }) =>
    firstTries
      ? {
          label: name,
          lead: (firstTries.winRate - 0.5) * CHART_SCALE,
          figure: percent(firstTries.winRate, 0),
        }
      : [],
  );
  return html`<p>First tries won, to either side of one half.</p>${barChart(bars)}`;
}

/** These names are public. */
function jsonOf({ runs, seed, turns, seconds, bots, measures }: CampaignReport): JsonObject {
  return {
    runs,
    seed,
    turns,
    seconds,
    measures: measures.map(({ id, name, aim, rate, isMet }) => ({
      id,
      name,
      aim,
      share: shareAsJson(rate),
      met: isMet,
    })),
    bots: bots.map((bot) => ({
      policy: bot.policy,
      ...runsAsJson(bot),
      starters: bot.starters.map((each) => ({ id: each.id, name: each.name, ...runsAsJson(each) })),
    })),
  };
}

function runsAsJson({ runs, finished, battles, wildBattles, answers, opponents }: RunsStanding): JsonObject {
  return { runs, finished, battles, wildBattles, answers, trainers: opponents.map(opponentAsJson) };
}

function opponentAsJson(opponent: OpponentStanding): JsonObject {
  const { id, name, level, isBoss, partyLevel, retries, gaveUp, verdict } = opponent;
  return {
    id,
    name,
    leader: isBoss,
    level,
    partyLevel,
    firstTriesWon: shareAsJson(opponent.firstTries),
    triesWon: shareAsJson(opponent.allTries),
    retries,
    gaveUp,
    hardestHitWorse: shareAsJson(opponent.hardestHitWorse),
    verdict,
  };
}

function shareAsJson(rate: WinRate | null): JsonObject | null {
  return rate && { count: rate.wins, of: rate.battles, rate: rate.winRate, interval: rate.interval };
}
