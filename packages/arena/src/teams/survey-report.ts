/** A survey in words, tables and JSON. */
import { capitalised, countOf, type JsonObject, listWords, percent } from "@turnlog/core";
import { reportPage, tableAsHtml } from "../report/frame.ts";
import { html, type Markup } from "../report/markup.ts";
import {
  bandOf,
  type Finding,
  furthestOut,
  intervalText,
  type Presentation,
  type Table,
  TOO_FEW,
} from "../report/presentation.ts";
import { barChart } from "../report/rating-chart.ts";
import { MEAN_RATING } from "../statistics/ratings.ts";
import { type EntryStanding, type TableStandings, TOO_SELDOM } from "./standings.ts";
import type { SurveyReport } from "./survey.ts";

const MOST_NAMES = 4;
/** A chart shows this many from each end of a table that has more. */
const BARS_AT_EACH_END = 8;
const MEANING =
  "A win rate is that of a team with the entry, against the same team with a typical one in its place.";

export function presentSurvey(report: SurveyReport): Presentation {
  const { battles, level, format, policy, seed, turns, seconds, draws } = report;
  const focus = focusOf(report);
  const teams = focus ? `random teams, one with ${focus.name},` : "random teams";
  const introduction = [
    `${countOf(battles, "battle")} of ${teams} ${format ? `in ${format}` : `at level ${level}`}, ${policy} play, seed "${seed}".`,
    MEANING,
    ...(draws > 0 ? [`${countOf(draws, "battle")} ended in a draw, which counts as half a win.`] : []),
  ];
  const findings = findingsOf(report);
  return {
    introduction,
    tables: report.tables.map(tableOf),
    findings,
    turns,
    seconds,
    json: () => jsonOf(report),
    html: () =>
      reportPage(
        `level ${level}, ${countOf(battles, "battle")}`,
        introduction,
        findings,
        report.tables.map(sectionOf),
      ),
  };
}

function focusOf({ tables, focus }: SurveyReport): EntryStanding | undefined {
  return tables[0]?.standings.find(({ id }) => id === focus);
}

function findingsOf(report: SurveyReport): Finding[] {
  const { tables } = report;
  const outliers = tables.flatMap((table) =>
    table.standings.flatMap((standing) => {
      const { name, verdict, winRate, interval } = standing;
      if (verdict === null) return [];
      const text = `The ${table.noun} ${name} is too ${verdict}: a team with it wins ${percent(winRate)} (${intervalText(interval)}).`;
      return [
        { verdict, text: text + whoHas(standing) + whatElse(standing), distance: Math.abs(winRate - 0.5) },
      ];
    }),
  );
  const unsure = tables.reduce(
    (sum, { standings, unrated }) =>
      sum +
      standings.filter(({ couldTell }) => !couldTell).length +
      unrated.filter(({ absence }) => absence === TOO_SELDOM).length,
    0,
  );
  const focus = focusOf(report);
  const remarks = [
    outliers.length === 0 &&
      `No outliers: nothing is to blame for a win rate clearly outside ${bandsOf(tables)}.`,
    focus?.verdict === null &&
      `${focus.name} is no outlier: a team with it wins ${percent(focus.winRate)} (${intervalText(focus.interval)}).`,
    unsure > 0 && `For ${countOf(unsure, "entry", "entries")} ${TOO_FEW}`,
  ];
  return [
    ...furthestOut(outliers),
    ...remarks.flatMap((text): Finding[] => (text ? [{ verdict: "remark", text }] : [])),
  ];
}

function bandsOf(tables: readonly TableStandings[]): string {
  const bands = new Set(tables.map(({ balanced }) => bandOf(balanced)));
  const namesWith = (band: string): string[] =>
    tables.filter(({ balanced }) => bandOf(balanced) === band).map(({ id }) => id);
  return [...bands].map((band) => `${band} for ${listWords(namesWith(band), "and")}`).join(", or ");
}

function whoHas({ carriers }: EntryStanding): string {
  if (carriers.length === 0 || carriers.length > MOST_NAMES) return "";
  return ` Only ${listWords(carriers, "and")} had it.`;
}

function whatElse({ suspects }: EntryStanding): string {
  return suspects.length > 0
    ? ` It may owe that to ${listWords(suspects, "or")}: more battles would tell.`
    : "";
}

function tableOf(table: TableStandings): Table {
  const { noun, standings } = table;
  const hasExcuses = standings.some(({ excuse }) => excuse !== undefined);
  return {
    headings: [
      "#",
      capitalised(noun),
      "Rating",
      "Win rate",
      "95% interval",
      "Drawn",
      ...(hasExcuses ? ["Note"] : []),
    ],
    rows: standings.map(({ name, badges, rating, winRate, interval, drawn, excuse = "" }, index) => ({
      badges,
      cells: [
        String(index + 1),
        name,
        String(Math.round(rating)),
        percent(winRate),
        intervalText(interval),
        String(drawn),
        ...(hasExcuses ? [excuse] : []),
      ],
    })),
    notes: absencesIn(table).map(([absence, names]) => {
      const more = names.length - MOST_NAMES;
      const shown = more > 1 ? [...names.slice(0, MOST_NAMES), `${more} more`] : names;
      return `Not rated (${absence}): ${listWords(shown, "and")}.`;
    }),
  };
}

function absencesIn({ unrated }: TableStandings): [absence: string, names: string[]][] {
  return [...new Set(unrated.map(({ absence }) => absence))].map((absence) => [
    absence,
    unrated.filter((each) => each.absence === absence).map(({ name }) => name),
  ]);
}

function sectionOf(standingsOfTable: TableStandings): Markup {
  const { standings, noun, id } = standingsOfTable;
  const table = tableOf(standingsOfTable);
  const isCut = standings.length > 2 * BARS_AT_EACH_END;
  const charted = isCut
    ? [...standings.slice(0, BARS_AT_EACH_END), ...standings.slice(-BARS_AT_EACH_END)]
    : standings;
  const chart = barChart(
    charted.map(({ name, rating, winRate }) => ({
      label: name,
      lead: rating - MEAN_RATING,
      figure: percent(winRate),
    })),
  );
  const absences = absencesIn(standingsOfTable).map(
    ([absence, names]) =>
      html`<details><summary>${countOf(names.length, noun, id)} not rated: ${absence}</summary><p>${names.join(", ")}</p></details>`,
  );
  const rated = html`<p>${isCut ? `The ${BARS_AT_EACH_END} highest and the ${BARS_AT_EACH_END} lowest win rates.` : "Win rates."}</p>${chart}
<details><summary>${countOf(standings.length, noun, id)} rated, with intervals</summary>${tableAsHtml({ ...table, notes: [] })}</details>`;
  return html`<section><h2>${capitalised(id)}</h2>${standings.length > 0 ? rated : ""}${absences}</section>\n`;
}

/** These names are public. */
function jsonOf(report: SurveyReport): JsonObject {
  const { battles, draws, turns, seconds, level, policy, seed, focus, tables } = report;
  const rated = tables.map(({ id, standings }) => [
    id,
    standings.map(({ id, name, winRate, interval, rating, drawn, verdict, excuse }) => ({
      id,
      name,
      winRate,
      interval,
      rating,
      drawn,
      verdict,
      mayBeWeak: excuse !== undefined,
    })),
  ]);
  const unrated = tables.map(({ id, unrated }) => [
    id,
    unrated.map(({ id, name, absence }) => ({ id, name, reason: absence })),
  ]);
  return {
    battles,
    draws,
    turns,
    seconds,
    level,
    ...(report.format && { format: report.format }),
    policy,
    seed,
    focus: focus ?? null,
    ...Object.fromEntries(rated),
    unrated: Object.fromEntries(unrated),
  };
}
