export { checkContent, checkPlayable } from "./check/check.ts";
export type { CampaignRules } from "./content/content.ts";
export { type Content, contentSchema, type Place, type Trainer } from "./content/content.ts";
export { fillStory } from "./content/story.ts";
export { canAdopt } from "./world/adoption.ts";
export { type Adventure, type AdventureEvent, evolveAdventure } from "./world/adventure.ts";
export {
  AMOUNTS,
  canBeHeld,
  checkPurchase,
  checkUse,
  hasBall,
  type ItemStack,
  isLasting,
  resaleOf,
  stacksOf,
  waresAt,
} from "./world/bag.ts";
export { closeIfOver } from "./world/battles.ts";
export { betterParty, isWanted } from "./world/better-party.ts";
export {
  boxOf,
  type Campaign,
  type Companion,
  canFight,
  countIn,
  hasSeen,
  type Offer,
  partyOf,
  toldTo,
} from "./world/campaign.ts";
export { type WorldCommand, worldCommandSchemas } from "./world/commands.ts";
export { asMember } from "./world/creatures.ts";
export { decideInWorld } from "./world/decide.ts";
export { Draft } from "./world/draft.ts";
export { improveParty, shop } from "./world/errands.ts";
export {
  isWorldEvent,
  type Trial,
  type WorldData,
  type WorldEvent,
  worldEventSchemas,
} from "./world/events.ts";
export { evolutionOf } from "./world/growth.ts";
export { advisedSwaps, moveToForget } from "./world/moveset.ts";
export { type NextStep, nextStep, rest, training } from "./world/next-step.ts";
export { checkParty, movesToRecall } from "./world/party.ts";
export {
  canReach,
  hasBadge,
  hasCampaign,
  isLeader,
  isOpen,
  nextTrainerAt,
  sameBadge,
  speciesInRegion,
  startersOf,
  startOf,
  trainersAt,
  waysFrom,
} from "./world/region.ts";
export { type Counter, preparation, rematchOf } from "./world/rematch.ts";
export { nextStop } from "./world/road.ts";
export {
  badgesIn,
  botOf,
  fightsDoubles,
  levelOf,
  membersOf,
  peopleOf,
  prizeOf,
  type TeamMember,
  teamOf,
  titleOf,
  trainerBuild,
} from "./world/trainers.ts";
export { checkWay, healingTown, placeOf } from "./world/travel.ts";
export { trialFrom, usualLevelOf } from "./world/trial.ts";
export { TRIAL_FLAGS } from "./world/trial-flags.ts";
