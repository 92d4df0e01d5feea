export { matchFragment, matchIdIn, replayPath } from "./addresses.ts";
export { type FollowedMatch, followMatch } from "./follow-match.ts";
export { followMe } from "./follow-me.ts";
export { SiteClient, SiteError } from "./site-client.ts";
export {
  CHOICE_BARRED,
  CHOICE_DELAYED,
  clockText,
  forfeitQuestion,
  invitationOf,
  isBarred,
  nameAt,
  ratingsOf,
  resultOf,
  termsOf,
  titleOf,
} from "./wording.ts";
