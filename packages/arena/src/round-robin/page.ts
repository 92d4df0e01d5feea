import { countOf } from "@turnlog/core";
import { reportPage, tableAsHtml } from "../report/frame.ts";
import { html, type Markup } from "../report/markup.ts";
import { ratingChart } from "../report/rating-chart.ts";
import { isGrouped } from "../report/tiers.ts";
import { MEAN_RATING } from "../statistics/ratings.ts";
import { heatMap, heatTiles, LEGEND } from "./heat-map.ts";
import { findingsOf } from "./outliers.ts";
import type { RoundRobinReport } from "./run.ts";
import { tableOf } from "./table.ts";
import { focusOf, introductionOf } from "./wording.ts";

export function reportAsHtml(report: RoundRobinReport): string {
  const grouping = isGrouped(report.standings)
    ? "Each row is a group of neighbours by rating; the standings below name them."
    : "";
  const title = `level ${report.level}, ${countOf(report.battles, "battle")}`;
  return reportPage(title, introductionOf(report), findingsOf(report), [
    html`<section><h2>Matchup heat map</h2>${matchups(report, grouping)}</section>
<section><h2>Ratings</h2>
<p>On the Elo scale, fitted to all results at once. The mean is ${MEAN_RATING}, and a lead of 400 means odds of ten to one. ${grouping}</p>
${ratingChart(report.standings)}</section>
<section><h2>Standings</h2>${tableAsHtml(tableOf(report))}</section>\n`,
  ]);
}

function matchups(report: RoundRobinReport, grouping: string): Markup {
  const focus = focusOf(report);
  return focus
    ? html`<p>How many of 100 battles <bdi>${focus.name}</bdi> wins against each.</p>${LEGEND}${heatTiles(focus)}`
    : html`<p>How many of 100 battles the row wins against the column. ${grouping}</p>${LEGEND}${heatMap(report.standings)}`;
}
