/** One team's chance against another. */
import { countOf, percent } from "@turnlog/core";
import { type BoutSettings, batchSizeOf } from "../play/bouts.ts";
import { type ArenaSetup, playJob, type RunCost } from "../play/jobs.ts";
import { reportPage, tableAsHtml } from "../report/frame.ts";
import { html } from "../report/markup.ts";
import { type Finding, intervalText, type Presentation, type Table } from "../report/presentation.ts";
import { rateAsJson, reversed, totalOf, type WinRate, winRateOf } from "../statistics/score.ts";
import { scoreOf } from "../statistics/tally.ts";

interface NamedTeam {
  readonly name: string;
  readonly team: unknown;
}

interface TeamRate extends WinRate {
  readonly name: string;
}

export interface HeadToHeadReport extends BoutSettings, RunCost {
  readonly teams: readonly [TeamRate, TeamRate];
}

export async function runHeadToHead(
  run: ArenaSetup,
  [first, second]: readonly [NamedTeam, NamedTeam],
  settings: BoutSettings,
): Promise<HeadToHeadReport> {
  let score = totalOf([]);
  const cost = await playJob(
    run,
    { kind: "head-to-head", ...settings, teams: [first.team, second.team] },
    batchSizeOf(run.game, settings),
    (batch) => {
      score = totalOf([score, scoreOf(batch)]);
    },
  );
  return {
    ...settings,
    ...cost,
    teams: [
      { name: first.name, ...winRateOf(score) },
      { name: second.name, ...winRateOf(reversed(score)) },
    ],
  };
}

export function presentHeadToHead({
  battles,
  format,
  policy,
  seed,
  turns,
  seconds,
  teams,
}: HeadToHeadReport): Presentation {
  const [first, second] = teams;
  const title = `${first.name} against ${second.name}`;
  const introduction = [
    `${countOf(battles, "battle")} of ${title}${format ? ` in ${format}` : ""}, ${policy} play, seed "${seed}".`,
  ];
  const table: Table = {
    headings: ["#", "Team", "Win rate", "95% interval", "Wins"],
    rows: teams.map(({ name, winRate, interval, wins }, index) => ({
      badges: [],
      cells: [String(index + 1), name, percent(winRate), intervalText(interval), String(wins)],
    })),
    notes: first.draws > 0 ? [`${countOf(first.draws, "battle")} ended in a draw, which is no win.`] : [],
  };
  const findings: Finding[] = [
    {
      verdict: "remark",
      text: `The chance that ${first.name} beats ${second.name} is ${percent(first.winRate)} (${intervalText(first.interval)}).`,
    },
  ];
  return {
    introduction,
    tables: [table],
    findings,
    turns,
    seconds,
    json: () => ({
      battles,
      turns,
      seconds,
      ...(format && { format }),
      policy,
      seed,
      teams: teams.map((team) => ({ name: team.name, ...rateAsJson(team) })),
    }),
    html: () =>
      reportPage(
        title,
        introduction,
        findings,
        [html`<section><h2>Standings</h2>${tableAsHtml(table)}</section>\n`],
        "Result",
      ),
  };
}
