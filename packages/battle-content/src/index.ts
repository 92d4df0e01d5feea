export { type Actions, actionFields, type Onset } from "./actions.ts";
export { type Amount, amountFields, type MeasureOf } from "./amount.ts";
export { battleProblems, unplayableBattles } from "./check/check.ts";
export { fieldProblems } from "./check/formats.ts";
export { inEach, under } from "./check/paths.ts";
export { inTexts } from "./check/placeholders.ts";
export {
  type Ability,
  type BattleContent,
  battleFields,
  type Condition,
  type ElementType,
  type Item,
  itemFields,
  MAX_MONEY,
  type Move,
  type Species,
} from "./content.ts";
export { describeAbility, describeCondition, describeItem, describeMove } from "./describe/describe.ts";
export { type Handlers, handleEach } from "./each-key.ts";
export {
  type Effect,
  framingFields,
  type HolderData,
  type Hook,
  LAST_ORDER,
  timingFields,
  USUAL_ORDER,
} from "./effects.ts";
export { isWholeNumber, parseRange, parseRatio, type Range, ratio } from "./figures.ts";
export type { FormatEntry, Named, RandomSet } from "./formats.ts";
export { basesOf, formsOf, isBattleOnly, rootOf, teamSpeciesOf } from "./forms.ts";
export { hasLostEffect, isIdleHolder, isIdleMove } from "./idle.ts";
export { ITEM_KINDS } from "./item-use.ts";
export { type Multiplied, modifierFields } from "./modifiers.ts";
export { categoryOf, conditionsInflictedBy, reachOf, targetOf } from "./move-defaults.ts";
export { listOf, oneOf, optional, wordsOf, yesOrNo } from "./schema-parts.ts";
export { isPlain, type PlainMeasure, type PlainTest, plainTest, spelledOut } from "./short-forms.ts";
export { type CreatureTest, creatureTests, momentTests, moveTests, type Test, test } from "./tests.ts";
export { TRIGGERS, type Trigger, type TriggerRule } from "./triggers.ts";
export {
  CATEGORIES,
  type Category,
  CONDITION_KINDS,
  type Copied,
  IGNORABLE,
  type Ignorable,
  isOnCreature,
  MEASURES,
  type Measure,
  type Others,
  type Past,
  type Reach,
  type Relation,
  SOURCE_KINDS,
  type SourceKind,
  STAGED_STATS,
  STAGES,
  type StagedStat,
  type State,
  type Target,
  TRAITS,
  type Trait,
  type TypeSource,
  type Watched,
} from "./words.ts";
