export type { LadderOptions } from "./catch-up.ts";
export { type PlayerHistory, type RatingHistory, type RatingPoint, readRatingHistory } from "./history.ts";
export { type Ladder, type LadderPlayer, type LeftOut, readLadder } from "./ladder.ts";
