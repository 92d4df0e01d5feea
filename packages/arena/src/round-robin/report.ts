import type { Presentation } from "../report/presentation.ts";
import { reportAsJson } from "./json.ts";
import { findingsOf } from "./outliers.ts";
import { reportAsHtml } from "./page.ts";
import type { RoundRobinReport } from "./run.ts";
import { tableOf } from "./table.ts";
import { introductionOf } from "./wording.ts";

export function presentRoundRobin(report: RoundRobinReport): Presentation {
  return {
    introduction: introductionOf(report),
    tables: [tableOf(report)],
    findings: findingsOf(report),
    turns: report.turns,
    seconds: report.seconds,
    json: () => reportAsJson(report),
    html: () => reportAsHtml(report),
  };
}
