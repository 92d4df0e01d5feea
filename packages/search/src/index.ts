export { search } from "./search.ts";
export type { Analysing, AnalysisProgress } from "./analysis.ts";
export { analystFor, canAnalyse } from "./analyst.ts";
export { Estimator, estimateOf } from "./estimate.ts";
