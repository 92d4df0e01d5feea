/** The closed lists of words that packs use, each word with what it means. The reference is made from these. */
import { shape } from "@turnlog/core";
import * as Type from "typebox";

export type Glossary<Word extends string = string> = Readonly<Record<Word, string>>;

export function wordsOf<Word extends string>(glossary: Readonly<Record<Word, unknown>>): Word[] {
  return Object.keys(glossary).filter((word): word is Word => Object.hasOwn(glossary, word));
}

export function oneOf<Word extends string>(
  glossary: Readonly<Record<Word, unknown>>,
  description?: string,
): Type.TUnsafe<Word> & { readonly enum: Word[] } {
  const schema = { enum: wordsOf(glossary), description };
  return Object.assign(Type.Unsafe<Word>(schema), schema);
}

/** Authors may leave out the brackets around a list of one. */
export function listOf<Item extends Type.TSchema>(
  item: Item,
  description: string,
  maxItems = 32,
): Type.TArray<Item> {
  return Type.Array(item, { maxItems, description });
}

export function yesOrNo(description: string): Type.TBoolean {
  return Type.Boolean({ description });
}

type Optional<Fields extends Type.TProperties> = { [Key in keyof Fields]: Type.TOptional<Fields[Key]> };

export function optional<Fields extends Type.TProperties>(fields: Fields): Optional<Fields> {
  const entries = Object.entries(fields).map(([key, schema]) => [key, Type.Optional(schema)]);
  return Object.fromEntries(entries);
}

/** A shape in which every key may be left out. */
export function anyKeysOf<Fields extends Type.TProperties>(
  fields: Fields,
  options: Type.TSchemaOptions = {},
): Type.TObject<Optional<Fields>> {
  return shape(optional(fields), options);
}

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

export const CONDITION_KINDS = {
  status: "On a creature, also on the bench. It can have only one.",
  passing: "On a creature until it leaves the field.",
  side: "On one side of the field, such as a screen or a hazard.",
  weather: "On the field. It replaces any other weather.",
  terrain: "On the field. It replaces any other terrain.",
  field: "On the field, beside any others.",
};
export type ConditionKind = keyof typeof CONDITION_KINDS;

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
};
export type Measure = keyof typeof MEASURES;
