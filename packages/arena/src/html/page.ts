import { countOf } from "@turnlog/core";
import { findingsOf } from "../outliers.ts";
import { MEAN_RATING } from "../ratings.ts";
import type { ArenaReport } from "../run.ts";
import { tableOf } from "../table.ts";
import { describeRun, describeSample, focusOf } from "../wording.ts";
import { heatMap, heatTiles, LEGEND } from "./heat-map.ts";
import { html, type Markup } from "./markup.ts";
import { ratingChart } from "./rating-chart.ts";
import { STYLESHEET } from "./stylesheet.ts";
import { isGrouped } from "./tiers.ts";

/** One file with no script, which fetches nothing. The same run always gives the same bytes. */
export function reportAsHtml(report: ArenaReport): string {
  const findings = findingsOf(report).map(({ verdict, text }) => html`<li class="${verdict}">${text}</li>\n`);
  const grouping = isGrouped(report.standings)
    ? "Each row is a group of neighbours by rating; the standings below name them."
    : "";
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Turnlog arena: level ${report.level}, ${countOf(report.battles, "battle")}</title>
${STYLESHEET}
</head>
<body><main>
<h1>Turnlog arena</h1>
<p>${describeRun(report)} ${describeSample(report) ?? ""}</p>
<section><h2>Outliers</h2><ul class="findings">${findings}</ul></section>
<section><h2>Matchup heat map</h2>${matchups(report, grouping)}</section>
<section><h2>Ratings</h2>
<p>On the Elo scale, fitted to all results at once. The mean is ${MEAN_RATING}, and a lead of 400 means odds of ten to one. ${grouping}</p>
${ratingChart(report.standings)}</section>
<section><h2>Standings</h2>${standings(report)}</section>
</main></body>
</html>
`.text;
}

function matchups(report: ArenaReport, grouping: string): Markup {
  const focus = focusOf(report);
  return focus
    ? html`<p>How many of 100 battles <bdi>${focus.name}</bdi> wins against each.</p>${LEGEND}${heatTiles(focus)}`
    : html`<p>How many of 100 battles the row wins against the column. ${grouping}</p>${LEGEND}${heatMap(report.standings)}`;
}

function standings(report: ArenaReport): Markup {
  const { headings, rows, notes } = tableOf(report);
  const body = rows.map(({ standing, cells: [rank = "", name = "", ...figures] }) => {
    const badges = standing.badges.map((badge) => html` <small>${badge}</small>`);
    return html`<tr><td>${rank}</td><td><bdi>${name}</bdi>${badges}</td>${figures.map((each) => html`<td>${each}</td>`)}</tr>\n`;
  });
  return html`<p>${notes.join(" ")}</p><div class="scroll" tabindex="0"><table class="standings">
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}
