export { isLocal, matchFragment, matchIdIn, replayPath } from "./addresses.ts";
export { type FollowedMatch, followMatch } from "./follow-match.ts";
export { SiteClient, SiteError } from "./site-client.ts";
export { clockText, forfeitQuestion, nameAt, ratingsOf, resultOf, termsOf, titleOf } from "./wording.ts";
