import { percent } from "@turnlog/core";
import { intervalText, type Table } from "../report/presentation.ts";
import { reversed, type WinRate, winRateOf } from "../statistics/score.ts";
import type { Standing } from "../statistics/standings.ts";
import { hasEarlyForms } from "./outliers.ts";
import type { RoundRobinReport } from "./run.ts";
import { focusOf } from "./wording.ts";

type Column = readonly [heading: string, cell: (standing: Standing, rank: number) => string];

/** Every species in order of rating. With a focus, each other row shows how the focus did against that one. */
export function tableOf(report: RoundRobinReport): Table {
  const { standings } = report;
  const focus = focusOf(report);
  const rateOf = (standing: Standing): WinRate =>
    focus && standing !== focus ? winRateOf(reversed(standing)) : standing;
  const columns: Column[] = [
    ["#", (_, rank) => String(rank)],
    ["Species", ({ name }) => name],
    ["Rating", ({ rating }) => String(Math.round(rating))],
    [focus ? `${focus.name} wins` : "Win rate", (each) => percent(rateOf(each).winRate)],
    ["95% interval", (each) => intervalText(rateOf(each).interval)],
  ];
  const notes = focus
    ? [`${focus.name}'s own row is its total. The others are rated by their battles with it alone.`]
    : [];
  if (standings.some(({ draws }) => draws > 0)) {
    columns.push(["Draws", ({ draws, battles }) => percent(draws / battles)]);
  }
  if (!focus && hasEarlyForms(standings)) {
    columns.push(["Vs finals", ({ amongFinalForms: rate }) => (rate ? percent(rate.winRate) : "")]);
    notes.push("Vs finals is a final form's win rate against the other final forms.");
  }
  const rows = standings.map((standing, index) => ({
    badges: standing.badges,
    cells: columns.map(([, cell]) => cell(standing, index + 1)),
  }));
  return { headings: columns.map(([heading]) => heading), rows, notes };
}
