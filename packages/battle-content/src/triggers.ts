/** The moments at which a hook can run, and what it may change at each. */
import type { Modifiers, Multiplied, Replaced } from "./modifiers.ts";

export interface TriggerRule {
  /** Said of the hook's holder, to follow "when". */
  readonly moment: string;
  readonly note?: string;
  /** What `block` does here, if anything. */
  readonly blocks?: string;
  readonly multiplies?: readonly Multiplied[];
  readonly sets?: readonly Replaced[];
  readonly allows?: readonly (keyof Modifiers)[];
  /** Only a condition has this moment, and only its own hooks hear of it. */
  readonly ofCondition?: true;
}

const IN_AN_ATTACK = {
  multiplies: [
    "power",
    "offense",
    "defense",
    "accuracy",
    "raw_damage",
    "same_type_bonus",
    "damage",
    "chance",
    "effectiveness",
  ],
  sets: [
    "type",
    "power",
    "accuracy",
    "damage",
    "type_from",
    "category",
    "reach",
    "hits",
    "base_accuracy",
    "effectiveness",
    "flag",
    "without_flag",
  ],
  allows: ["add", "ignore"],
} as const;

const RULES = {
  entering: { moment: "it comes in", note: "An ability or item also enters when it is gained." },
  leaving: { moment: "it switches out" },
  "end-of-turn": { moment: "a turn ends" },
  "any-time": { moment: "it can", note: "It is checked after every hit and every action." },
  always: { moment: "it is out", multiplies: ["speed", "weight"], allows: ["add"] },
  choosing: {
    moment: "it chooses a move",
    note: "It is asked of each of its moves as a turn starts.",
    blocks: "cannot choose the move",
  },
  switching: { moment: "it would switch out by choice", blocks: "cannot switch out" },
  dragged: { moment: "it would be forced out", blocks: "stays in" },
  "before-move": { moment: "it is about to move", blocks: "does not move" },
  stopped: { moment: "it is kept from moving" },
  using: { moment: "it uses a move", note: "The PP has been spent.", blocks: "fails" },
  charging: { moment: "it starts to charge a move", blocks: "needs no turn to charge" },
  aiming: {
    moment: "it aims a move at the foe",
    note: "It comes before the accuracy check.",
    blocks: "has no effect",
  },
  targeted: {
    moment: "the foe aims a move at it",
    note: "The other side of `aiming`.",
    blocks: "is not affected",
  },
  attacking: { moment: "it attacks", note: "It applies to status moves too.", ...IN_AN_ATTACK },
  defending: { moment: "it is attacked", note: "The other side of `attacking`.", ...IN_AN_ATTACK },
  landing: {
    moment: "its move is about to land",
    note: "It has passed the accuracy check.",
    blocks: "fails",
  },
  "side-effect": {
    moment: "its attack hits",
    note: "The hook counts as one more side effect of the attack.",
  },
  hitting: { moment: "it hits the foe", note: "After each hit that no decoy took." },
  hit: { moment: "it is hit", note: "The other side of `hitting`. It runs even if the hit left no HP." },
  succeeded: { moment: "its move has worked", note: "Not if the move's side effects were ignored." },
  failed: { moment: "its move has missed or failed" },
  missing: { moment: "its move fails the accuracy check", note: "Once for each target, before any is hit." },
  "after-move": { moment: "its move is over" },
  "taking-damage": {
    moment: "it would lose HP",
    blocks: "loses none",
    multiplies: ["damage"],
    allows: ["endure"],
  },
  healing: { moment: "it would regain HP", blocks: "regains none", multiplies: ["healing"] },
  fainting: { moment: "it faints" },
  "knocking-out": { moment: "it makes the foe faint" },
  "stage-changing": {
    moment: "one of its stats would change",
    blocks: "keeps the stat",
    multiplies: ["stages"],
  },
  "stage-changed": { moment: "one of its stats has changed" },
  inflicting: { moment: "it starts a condition", sets: ["turns"] },
  receiving: { moment: "it would get a condition", blocks: "does not get it" },
  received: { moment: "it gets a condition" },
  started: { moment: "this starts", ofCondition: true },
  restarted: { moment: "this is started again", ofCondition: true },
  ended: { moment: "this ends", note: "Not when its holder leaves the field.", ofCondition: true },
  eating: { moment: "it would eat its berry", blocks: "cannot eat" },
  eaten: { moment: "it eats a berry", note: "A berry's own hook is what eating it does." },
  "losing-item": { moment: "the foe would take its item", blocks: "keeps it" },
  gained: { moment: "it is given this item", note: "It runs even if items do nothing for it." },
  "item-gone": { moment: "its item is gone" },
  readying: { moment: "a turn starts in which it will use a move", note: "That move is at hand." },
  withdrawing: {
    moment: "it is about to be called back",
    note: "It comes before `leaving`, and not if it is forced out or passes anything on.",
  },
  departing: {
    moment: "it switches out or faints",
    note: "An ability also departs when it is replaced or suppressed.",
  },
  targeting: {
    moment: "it picks the one target of a move",
    note: "Only with two a side.",
    blocks: "must aim at the holder",
  },
  preparing: {
    moment: "its move is under way",
    note: "After any charging, and before it is aimed.",
    blocks: "fails",
  },
  "side-targeted": { moment: "a foe aims a move at its side", blocks: "keeps the move off that side" },
  struck: {
    moment: "an attack that hit it is over",
    note: "The amount is all the damage. Not if the attack's side effects were ignored.",
  },
  hurt: { moment: "it has lost HP other than to a hit" },
  "after-action": { moment: "anybody's action is over" },
} as const satisfies Record<string, TriggerRule>;

export type Trigger = keyof typeof RULES;
export const TRIGGERS: Readonly<Record<Trigger, TriggerRule>> = RULES;

export function modifiersAt({ blocks, multiplies, sets, allows = [] }: TriggerRule): (keyof Modifiers)[] {
  return [
    ...(blocks ? (["block"] as const) : []),
    ...(multiplies ? (["multiply", "alone"] as const) : []),
    ...(sets ? (["set"] as const) : []),
    ...allows,
  ];
}
