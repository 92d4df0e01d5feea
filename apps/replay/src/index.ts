export { type AnalyzeOptions, analyze } from "./analyze.ts";
export { diff } from "./diff.ts";
export { exportLog } from "./export.ts";
export { type ForkOptions, fork, importLog } from "./new-save.ts";
export { type ShowOptions, show } from "./show.ts";
export { findSource } from "./source.ts";
export { type StateOptions, state } from "./state.ts";
export { stats } from "./stats.ts";
export { verify } from "./verify.ts";
