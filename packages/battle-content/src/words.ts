/** The closed lists of words that packs use, each word with what it means. The reference is made from these. */
import { wordsOf } from "./schema-parts.ts";

export const STAGED_STATS = {
  attack: "Attack",
  defense: "Defense",
  special_attack: "Sp. Atk",
  special_defense: "Sp. Def",
  speed: "Speed",
  accuracy: "accuracy",
  evasion: "evasion",
};
export type StagedStat = keyof typeof STAGED_STATS;
export const STAGES: readonly StagedStat[] = wordsOf(STAGED_STATS);

export const CATEGORIES = {
  physical: "It uses Attack and Defense.",
  special: "It uses Sp. Atk and Sp. Def.",
  status: "It deals no damage.",
};
export type Category = keyof typeof CATEGORIES;

export const TARGETS = {
  foe: "The opposing creature. It can miss or be blocked.",
  user: "The user or its side.",
  "foe-side": "The ground on the foe's side, as hazards do.",
  field: "The whole field, as weather does.",
};
export type Target = keyof typeof TARGETS;

export const REACHES = {
  one: "One other creature, of its trainer's choice.",
  "one-foe": "One foe, of its trainer's choice.",
  "random-foe": "One foe, at random.",
  attacker: "The foe that last hit the user.",
  split: "The chosen creature and its ally, which take the hits in turn.",
  "all-foes": "Both foes. If it is aimed at two, an attack deals 3/4 of its damage.",
  "all-others": "Both foes and the ally, at 3/4 of its damage too.",
  ally: "The ally. With none, it fails.",
  "user-or-ally": "The user or its ally, as its trainer chooses.",
  "user-and-ally": "The user and its ally.",
};
export type Reach = keyof typeof REACHES;

export const WATCHED = {
  foe: "The other creature in what is happening, such as the target of a move. With none, any foe.",
  both: "The holder, and that creature.",
  ally: "The holder's ally.",
  side: "The holder and its ally.",
  foes: "Any foe.",
  others: "Anybody but the holder.",
  all: "Anybody.",
};
export type Watched = keyof typeof WATCHED;

export const OTHERS = {
  foes: "Each foe.",
  "random-foe": "One foe at random, of those for which the tests hold.",
  across: "The foe opposite, even if it has fainted. Use it to reach the foes' side once.",
  ally: "The ally.",
  others: "The ally and each foe.",
  "by-speed": "The ally and each foe, the fastest first, even if it has just fainted.",
  watched: "The creature whose trigger the hook waits for.",
};
export type Others = keyof typeof OTHERS;

export const CONDITION_KINDS = {
  status: "On a creature, also on the bench. It can have only one.",
  passing: "On a creature until it leaves the field.",
  side: "On one side of the field, such as a screen or a hazard.",
  weather: "On the field. It replaces any other weather.",
  terrain: "On the field. It replaces any other terrain.",
  field: "On the field, beside any others.",
  lasting: "On a creature for the rest of the battle, also on the bench, beside its status.",
};
export type ConditionKind = keyof typeof CONDITION_KINDS;

export function isOnCreature(kind: ConditionKind | undefined): boolean {
  return kind === "status" || kind === "passing" || kind === "lasting";
}

export function isOnField(kind: ConditionKind): boolean {
  return kind === "weather" || kind === "terrain" || kind === "field";
}

export const SOURCE_KINDS = {
  attack: "A move's own damage.",
  move: "An effect of a move.",
  recoil: "A move's `recoil`.",
  drain: "A move's `drain`, or the action `sap`.",
  cost: "The action `pay`, or `share_hp`.",
  "self-hit": "The action `hit_self`.",
  condition: "A hook of a condition.",
  ability: "A hook of an ability.",
  item: "A hook of a held item.",
  type: "A hook of a type.",
};
export type SourceKind = keyof typeof SOURCE_KINDS;

export const IGNORABLE = {
  accuracy: "the accuracy check",
  "accuracy-stages": "the user's accuracy stages",
  "evasion-stages": "the target's evasion stages",
  "offense-stages": "the stages of the attacking stat",
  "defense-stages": "the stages of the defending stat",
  "critical-hits": "critical hits",
  "fewer-hits": "the chance of fewer hits than the most",
  "side-effects": "its side effects",
  "side-effects-on-target": "its side effects on the target",
  "type-immunity": "the target's immunity by type",
  types: "all types",
  abilities: "breakable abilities",
  barriers: "screens and other barriers",
  decoys: "the target's decoy",
  hiding: "the target's hiding place",
  redirection: "whatever would draw it to another target",
  "few-hits": "the chance of fewer than four hits",
  "later-misses": "the accuracy checks after the first hit",
  "user-types": "whether the user has its type, so that it gets that bonus anyway",
  "least-power": "that multipliers leave a power of at least 1, so that it can deal nothing",
  "varying-power": "that its power varies, so that Terastallization raises it to 60 all the same",
  "called-priority": "the priority of a move that it calls, which has this move's instead",
  "uneven-accuracy": "after the first hit, the multipliers of an accuracy that stages have made a fraction",
  damage: "its damage, so that it only has its effects and is no hit",
};
export type Ignorable = keyof typeof IGNORABLE;

export const TRAITS = {
  airborne: "is off the ground",
  grounded: "is held to the ground",
  hiding: "is out of reach of moves",
  untrappable: "can always switch out",
  escapes: "gets away from a wild creature whenever it can try",
  "slips-traps": "can try to flee even when trapped",
  "no-item": "gets nothing from its held item",
  "no-ability": "gets nothing from its ability",
  "no-weather": "stills the weather for both sides",
  "slowest-first": "makes the slower creature move first",
  "locks-move": "must go on with the remembered move, which takes no more PP",
  "repeats-move": "uses the remembered move, whichever it chose",
  interrupts: "breaks off a move of several hits on getting this status",
  decoy: "has a decoy that takes hits, with the count as its HP",
  barrier: "is a barrier, which some moves ignore",
  breakable: "is breakable, so some moves ignore it",
  tied: "ends when the foe leaves the field",
  "not-passed": "is not passed on to a replacement",
  secret: "is not shown to the other side",
  "no-other-abilities": "keeps every other creature's ability from working",
  "keeps-ability": "keeps its ability, and the use of it, whatever others do",
  fixed: "cannot be suppressed, replaced or handed on",
  inimitable: "cannot be copied",
  "own-shape": "does nothing for a creature that has transformed",
  "fixed-types": "keeps its types",
  disguises: "comes in looking like the last of its team",
  "sits-out": "makes no choice, and cannot be forced out",
  "endless-boosts": "never uses up the boosts of its Terastallization",
  "swaps-defenses": "swaps its Defense and Sp. Def",
  "always-held": "works even for a holder whose ability keeps items from working",
  swappable: "can be swapped even if it is fixed",
};
export type Trait = keyof typeof TRAITS;

export const MEASURES = {
  one: "1",
  "max-hp": "max HP",
  hp: "HP",
  "hp-share": "share of HP left",
  "hp-lead": "HP beyond the other's",
  level: "level",
  "level-lead": "levels above the other",
  weight: "weight in kg",
  "weight-ratio": "weight over the other's",
  "speed-ratio": "Speed over the other's",
  attack: "Attack",
  "defense-ratio": "Defense over Sp. Def",
  "raised-stages": "raised stages",
  "lowered-stages": "lowered stages",
  friendship: "friendship",
  count: "count",
  "turns-left": "turns left",
  "last-move-pp": "PP of the last move",
  "remembered-pp": "PP of the remembered move",
  "damage-dealt": "damage dealt",
  "damage-taken": "damage taken from the last hit this turn",
  amount: "amount",
  power: "power",
  priority: "priority",
  "hit-number": "number of the hit",
  defense: "Defense",
  "special-attack": "Sp. Atk",
  "special-defense": "Sp. Def",
  speed: "Speed",
  "best-stat": "best stat, numbered from 1 for Attack to 5 for Speed",
  "times-hit": "hits taken in this battle",
  faints: "fainted teammates",
  "healthy-team": "teammates with no status, itself included",
  "teammate-attack": "base Attack of the teammate whose hit this is",
  "chosen-priority": "priority of the move that it is about to use",
  "fresh-rises": "stages gained during this action",
  types: "types",
  "pp-spent": "PP spent",
  "least-pp": "PP of the move that has the least",
  "friendship-lacking": "friendship short of 255",
  "spread-roll": "roll from 1/2 to 3/2",
  "foes-defense-ratio": "foes' Defense over their Sp. Def, each added up",
  "iv-parity": "number from 0 to 15 that its odd and even IVs make",
  roll: "roll from 0 to 99, made once for a move",
  "physical-lead": "plain damage with the move if it is physical, less that if it is special",
};
export type Measure = keyof typeof MEASURES;

/** Each follows "it is". */
export const STATES = {
  terastallized: "Terastallized",
  transformed: "transformed",
  arriving: "still coming in",
  hidden: "out of reach of moves",
  withdrawing: "being called back",
  dragged: "being forced out",
  "freshly-lowered": "lower in a stat since this action began",
  "aimed-at": "a target of the move",
  picked: "the one at which the move was aimed before anything drew it away",
  reached: "a target that the move has reached",
  friendly: "on the user's or holder's side",
  holder: "the user or holder",
  starter: "the one that started this condition",
  cause: "the cause of what is happening",
};
export type State = keyof typeof STATES;

/** Each follows "it", in the past. */
export const PAST = {
  entered: "came in",
  hurt: "lost HP",
  failed: "had its move fail",
  used_item: "used up its item",
  hit_by_other: "was hit by the other",
  raised: "had a stat raised",
  lowered: "had a stat lowered",
  teammate_fainted: "had a teammate faint",
};
export type Past = keyof typeof PAST;

/** Each follows "the move is". */
export const RELATIONS = {
  remembered: "the one that this condition remembers",
  "last-used": "the subject's last",
  known: "one that the subject knows",
  "own-type": "of a type that the subject has",
  "original-type": "of a type that the subject has but for Terastallization",
  "tera-type": "of the type into which the subject has Terastallized",
  "doubly-own-type": "of the type into which the subject has Terastallized, and which it had before",
  retyped: "one whose type this entry has changed",
  spread: "aimed at more than one",
  "many-hits": "one that hits more than once",
  missed: "one that has missed",
  landed: "one that has reached a target, or needs none",
};
export type Relation = keyof typeof RELATIONS;

/** Each follows "it takes". */
export const COPIED = {
  types: "the other's types",
  status: "the other's status",
  rises: "the other's raised stages, on top of its own",
  "fresh-rises": "the stages that the other has just gained, or with two foes both",
  "stage-change": "the change of stage that is under way",
  "last-move": "the other's last move in place of this one, until it leaves",
  "last-move-for-good": "the other's last move in place of this one",
  shape: "the other's shape, types, stats, stages, ability and moves, until it leaves",
};
export type Copied = keyof typeof COPIED;

export const TYPE_SOURCES = {
  move: "the type of the move",
  "first-move": "the type of its first move, if it lacks that",
  resisting: "a type at random that resists the other's last move",
  species: "the types of its own species",
};
export type TypeSource = keyof typeof TYPE_SOURCES;
