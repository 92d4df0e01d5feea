export { type Analysing, type AnalysisProgress, estimateBattle, USUAL_SAMPLES } from "./analysis.ts";
export { analystFor, canAnalyse } from "./analyst.ts";
export { Estimator, gapBetween, meanOf } from "./estimate.ts";
export { Network, sigmoid, softmax } from "./network.ts";
export { drawChoices, drawIndex } from "./playout.ts";
export type { BattleRecord, Round } from "./record.ts";
export { search } from "./search.ts";
