export { canAdopt } from "./adoption.ts";
export { betterParty, isWanted } from "./advice/better-party.ts";
export { improveParty, shop } from "./advice/errands.ts";
export { advisedSwaps, moveToForget } from "./advice/moveset.ts";
export { errandBefore, type NextStep, nextStep, rest, training } from "./advice/next-step.ts";
export { type CounterMove, preparation, rematchOf } from "./advice/rematch.ts";
export { nextStop } from "./advice/road.ts";
export { bestReplies } from "./advice/story.ts";
export { checkContent, checkPlayable } from "./check/check.ts";
export { flagsIn } from "./check/mentions.ts";
export { CHALLENGES } from "./content/challenges.ts";
export type { CampaignRules } from "./content/content.ts";
export {
  type Content,
  contentSchema,
  type Item,
  type Person,
  type Place,
  type Quest,
  type Trainer,
} from "./content/content.ts";
export { allSteps, branchesOf, branchOf, findScript, type Script, stepAt } from "./content/scripts.ts";
export type { Step } from "./content/steps.ts";
export { BRANCHES, MOST_ANSWERS } from "./content/steps.ts";
export { MAX_COUNTER, MAX_STACK, type Test } from "./content/tests.ts";
export { fillStory } from "./content/texts.ts";
export { decideInWorld } from "./decide.ts";
export { checkPick } from "./story/exchanges.ts";
export { inputsOf } from "./story/inputs.ts";
export { answersTo } from "./story/scene-player.ts";
export { afterBattles } from "./story/scenes.ts";
export { trialFrom, usualStartOf } from "./trial.ts";
export { TRIAL_FLAGS } from "./trial-flags.ts";
export { outlookOf, testsCanHold } from "./walk/outlook.ts";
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
export {
  boxOf,
  type Campaign,
  type Companion,
  canFight,
  countIn,
  hasSeen,
  type Offer,
  partyOf,
  type SceneState,
  toldTo,
} from "./world/campaign.ts";
export { canCatchAt, canTrackAt, levelCapOf } from "./world/challenges.ts";
export { type WorldCommand, worldCommandSchemas } from "./world/commands.ts";
export { asMember } from "./world/creatures.ts";
export { Draft } from "./world/draft.ts";
export {
  isWorldEvent,
  type Trial,
  type WorldData,
  type WorldEvent,
  worldEventSchemas,
} from "./world/events.ts";
export { evolveCampaign } from "./world/evolve.ts";
export { evolutionOf } from "./world/growth.ts";
export { checkParty, movesToRecall } from "./world/party.ts";
export {
  canReach,
  finalOf,
  hasCampaign,
  isLeader,
  isOpen,
  nextTrainerAt,
  peopleAt,
  speciesInRegion,
  startersOf,
  startOf,
  stockAt,
  trainersInRegion,
  trainersWaitingAt,
  waysFrom,
  wildAt,
} from "./world/region.ts";
export { badgesWon, hasBadge, questsOf, sameBadge } from "./world/tests.ts";
export {
  badgesIn,
  battlersOf,
  botOf,
  fightsDoubles,
  levelOf,
  membersOf,
  prizeOf,
  type TeamMember,
  teamOf,
  titleOf,
  trainerBuild,
} from "./world/trainers.ts";
export { checkWay, healingTown, placeOf } from "./world/travel.ts";
