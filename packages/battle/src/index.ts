export { fightOnly } from "./bots/fight-only.ts";
export { greedyChoice } from "./bots/greedy.ts";
export { rulebookOf } from "./compile/rulebook.ts";
export {
  actionChoice,
  benchOf,
  choicesOf,
  isPick,
  type MoveChoice,
  moveChoice,
  parseChoice,
  parseMoveChoice,
  pickChoice,
  switchChoice,
  usableMoves,
} from "./engine/choices.ts";
export { type Decision, decideChoices, MAX_TURNS, startBattle } from "./engine/decide.ts";
export { megaOf } from "./engine/gimmicks.ts";
export { NATURES, NEUTRAL_NATURE, natureEffect } from "./engine/natures.ts";
export type { EffectRule, MoveRule, Rulebook, SpeciesRule, TypeRule } from "./engine/rules.ts";
export { catchChance } from "./engine/trainer-actions.ts";
export { copyBuild, newBattle, newCondition } from "./state/drafts.ts";
export {
  type BattleEvent,
  type Build,
  battleEventSchemas,
  build,
  type DataOf,
  type Format,
  type Gimmick,
  type Health,
  health,
  isBattleEvent,
  type Lineup,
  MAX_EFFORT,
  MAX_FRIENDSHIP,
  type Member,
  type Source,
  type Stack,
  TEAM_SIZE,
} from "./state/events.ts";
export { evolveBattle } from "./state/evolve.ts";
export { settled } from "./state/evolve-forms.ts";
export { healthOf, treat } from "./state/medicine.ts";
export {
  type Active,
  activeAt,
  type Battle,
  type BattleDraft,
  type ConditionState,
  type Creature,
  choosingOn,
  creatureAt,
  creatureDraftAt,
  findCondition,
  isChoosing,
  isDoubles,
  isInPreview,
  NO_STAGES,
  positionOf,
  type SideState,
  type Stages,
  sideOf,
} from "./state/state.ts";
export { isBanned } from "./teams/bans.ts";
export { asBrought } from "./teams/brought-form.ts";
export { buildFromSets, randomTeamIn, sensibleBuild } from "./teams/dealer.ts";
export { MOST_EFFORT } from "./teams/effort.ts";
export { atTheirLines, type Fault } from "./teams/faults.ts";
export { objectionsTo, refusalsOf } from "./teams/format-faults.ts";
export {
  findFormat,
  formatOf,
  formatsOf,
  levelIn,
  setsOf,
  teamSizeOf,
  USUAL_FORMAT,
} from "./teams/formats.ts";
export { freshBuild, usualMoves } from "./teams/fresh-build.ts";
export { idleEntriesIn } from "./teams/idle-entries.ts";
export { abilitiesOpenTo, movesLearnedUpTo, movesOpenTo } from "./teams/learnable.ts";
export { illegalitiesIn, legalMovesOf } from "./teams/legality.ts";
export { checkBuild, lineupOf, memberOf, type Team } from "./teams/member.ts";
export { findNamed } from "./teams/names.ts";
export { formatTeam, type PastedCreature, parseTeam, readPaste } from "./teams/paste.ts";
export {
  NO_SPECIES,
  type Recruiter,
  recruiterFor,
  teamByRules1,
  trainingFor,
  USUAL_LEVEL,
  worthOf,
} from "./teams/random-team.ts";
export { atLevelOf, membersIn, startOf, startWith } from "./teams/start.ts";
export { apparentAt, hpInHundredths } from "./views/creature-view.ts";
export { goesUnseen } from "./views/discretion.ts";
export {
  type Attack,
  type Changes,
  type Effects,
  Experiments,
  FIRST_PAIR,
  helpIn,
  type Pairing,
  type Upkeep,
} from "./views/experiments.ts";
export { type Aim, damageRange, type Forecast, forecast, UNLUCKY } from "./views/forecast.ts";
export {
  asSeen,
  type Guesser,
  guessedBattle,
  picksDue,
  plainBattle,
  previewedAndUnseen,
} from "./views/imagine.ts";
export { offeredChoices } from "./views/offered-choices.ts";
export { awaitsLeads, withLeadsOut } from "./views/opening.ts";
export type * from "./views/seat-event.ts";
export type * from "./views/seat-view.ts";
export { eventsFor } from "./views/tell.ts";
export { choosingIn, seatView, viewOf } from "./views/view.ts";
