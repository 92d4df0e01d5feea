export { type PlayerHistory, type RatingHistory, type RatingPoint, readRatingHistory } from "./history.ts";
export { type Ladder, type LadderPlayer, readLadder } from "./ladder.ts";
