/** Which species are out of balance, in words. */
import { percent } from "@turnlog/core";
import { bandOf, type Finding, furthestOut, type Outlier, TOO_FEW } from "../report/presentation.ts";
import { type Interval, jointInterval, shareOf, type WinRate } from "../statistics/score.ts";
import type { Standing } from "../statistics/standings.ts";
import type { RoundRobinReport } from "./run.ts";
import { focusOf } from "./wording.ts";

/** The win rates that count as balanced. */
export const BALANCED: Interval = [0.35, 0.65];

/** With fewer battles than this, a best or worst matchup is mostly luck. */
const TELLING_BATTLES = 30;
const BAND = bandOf(BALANCED);

/** The furthest out first. With a focus, only that species is judged: the others met nobody else. */
export function findingsOf(report: RoundRobinReport): Finding[] {
  const focus = focusOf(report);
  const judged = focus ? [focus] : report.standings;
  const outliers = judged.flatMap((standing) => outlierOf(standing, report.standings, judged.length) ?? []);
  if (outliers.length > 0) return furthestOut(outliers);
  return [{ verdict: "remark", text: allIsWell(report.standings, focus) + caveatOn(judged) }];
}

/** Finding nothing says little if not even a species that always won would have been found. */
function caveatOn(judged: readonly Standing[]): string {
  const couldTell = judged.some(
    ({ trials }) => jointInterval({ winRate: 1, trials }, judged.length)[0] > BALANCED[1],
  );
  return couldTell ? "" : ` But ${TOO_FEW}`;
}

/** Whether some species grow into others, so that final forms are a class of their own. */
export function hasEarlyForms(standings: readonly Standing[]): boolean {
  return standings.some(({ canGrow }) => canGrow);
}

function allIsWell(standings: readonly Standing[], focus: Standing | undefined): string {
  if (focus?.canGrow) return `${focus.name} is not clearly too strong, and it has yet to evolve.`;
  const against = hasEarlyForms(standings) ? " against the other final forms" : "";
  if (focus) return `${focus.name} is no outlier: its win rate${against} is not clearly outside ${BAND}.`;
  return `No outliers: no ${against ? "final form" : "species"} has a win rate clearly outside ${BAND}${against}.`;
}

/** A final form is judged among its peers. An early form is meant to be weaker, so only strength stands out. */
function outlierOf(standing: Standing, all: readonly Standing[], judged: number): Outlier | undefined {
  const peers = standing.amongFinalForms && hasEarlyForms(all) ? standing.amongFinalForms : undefined;
  const rate = peers ?? standing;
  const verdict = verdictOn(rate, judged);
  if (verdict === undefined || (verdict === "weak" && standing.canGrow && rate.wins > 0)) return undefined;

  const battles = `its battles${peers ? " with other final forms" : ""}`;
  const wins = `it wins ${rate.wins === 0 ? "none" : percent(rate.winRate)} of ${battles}`;
  const texts = {
    strong: `${standing.name} is too strong: ${wins}.${extremeMatchup(standing, "hardest")}`,
    weak: `${standing.name} is too weak: ${wins}.${extremeMatchup(standing, "easiest")}`,
    drawish: `${standing.name} stalls: it draws ${percent(rate.draws / rate.battles)} of ${battles}.`,
  };
  return { verdict, text: texts[verdict], distance: Math.abs(rate.winRate - 0.5) };
}

/** The whole interval must lie outside the band, so that neither a short run nor a large field blames anyone for luck. */
function verdictOn(rate: WinRate, judged: number): "strong" | "weak" | "drawish" | undefined {
  const [low, high] = jointInterval(rate, judged);
  if (low > BALANCED[1]) return "strong";
  if (high >= BALANCED[0]) return undefined;
  return shareOf(rate) >= BALANCED[0] ? "drawish" : "weak";
}

function extremeMatchup({ matchups }: Standing, which: "hardest" | "easiest"): string {
  const telling = matchups
    .filter(({ battles }) => battles >= TELLING_BATTLES)
    .sort((a, b) => shareOf(a) - shareOf(b));
  const [hardest, easiest] = [telling[0], telling.at(-1)];
  if (!hardest || !easiest || shareOf(hardest) === shareOf(easiest)) return "";
  const { opponent, wins, battles } = which === "hardest" ? hardest : easiest;
  return ` Its ${which} opponent is ${opponent.name}, against which it wins ${percent(wins / battles, 0)}.`;
}
