export type { Analysing, AnalysisProgress } from "./analysis.ts";
export { analystFor, canAnalyse } from "./analyst.ts";
export { Estimator, estimateOf, gapBetween } from "./estimate.ts";
export { search } from "./search.ts";
