export { reportAsHtml } from "./html/page.ts";
export { reportAsJson } from "./json.ts";
export { type Finding, findingsOf } from "./outliers.ts";
export { type ArenaReport, runArena } from "./run.ts";
export { tableOf } from "./table.ts";
export { arenaOf, workForArena } from "./threads.ts";
export { describeRun, describeSample } from "./wording.ts";
