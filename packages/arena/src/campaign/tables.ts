import { percent, points } from "@turnlog/core";
import { LEAST_GAP } from "../play/hardest-hit.ts";
import { intervalText, type Table } from "../report/presentation.ts";
import type { Score } from "../statistics/score.ts";
import { firstTriesLost, type Measure } from "./measures.ts";
import { type BotStanding, leadersOf } from "./standings.ts";

type Column<Row> = readonly [heading: string, cell: (row: Row) => string | null | undefined];

function tableOf<Row>(
  title: string,
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  notes: string[],
): Table {
  return {
    title,
    headings: ["#", ...columns.map(([heading]) => heading)],
    rows: rows.map((row, index) => ({
      badges: [],
      cells: [String(index + 1), ...columns.map(([, cell]) => cell(row) ?? "-")],
    })),
    notes,
  };
}

function share({ wins, battles }: Score): string | null {
  return battles === 0 ? null : percent(wins / battles, 0);
}

export function leadersTable(bot: BotStanding): Table {
  const isSensible = bot.policy === "sensible";
  return tableOf(
    `The ${bot.policy} bot at each leader`,
    leadersOf(bot),
    [
      ["Leader", ({ name }) => name],
      ["Level", ({ level }) => String(level)],
      ["Party", ({ partyLevel }) => partyLevel?.toFixed(1)],
      ["Runs", ({ firstTries }) => String(firstTries?.battles ?? 0)],
      ["First try", ({ firstTries }) => firstTries && share(firstTries)],
      ["Retries", ({ retries }) => retries?.toFixed(1)],
      ["Gave up", ({ gaveUp }) => String(gaveUp)],
      isSensible
        ? ["Better", ({ hardestHitWorse }) => hardestHitWorse && share(hardestHitWorse)]
        : ["All tries", ({ allTries }) => allTries && share(allTries)],
    ],
    isSensible
      ? [
          "Party is its mean level at the first try, and First try how often that is won.",
          `Better is the share of turns with a choice worth ${points(LEAST_GAP, 0)} points over the hardest hit.`,
        ]
      : ["It keeps one creature and hits hardest. All tries is how many of them it wins."],
  );
}

export function startersTable(bot: BotStanding): Table {
  return tableOf(
    `The ${bot.policy} bot with each starter`,
    bot.starters,
    [
      ["Starter", ({ name }) => name],
      ["Finished", ({ finished, runs }) => `${finished} of ${runs}`],
      ["First tries lost", (each) => share(firstTriesLost(each))],
      ["Battles", ({ battles, runs }) => (battles / runs).toFixed(0)],
      ["Wild", ({ wildBattles, battles }) => share({ wins: wildBattles, battles, draws: 0 })],
      ["Most answers", ({ answers }) => answers && String(answers.most)],
    ],
    [],
  );
}

export function measuresTable(measures: readonly Measure[]): Table {
  return tableOf(
    "Measures",
    measures,
    [
      ["Measure", ({ name }) => name],
      ["Result", ({ rate }) => rate && percent(rate.winRate)],
      ["95% interval", ({ rate }) => rate && intervalText(rate.interval)],
      ["Aim", ({ aim }) => aim],
    ],
    [],
  );
}
