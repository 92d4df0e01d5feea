/**
 * How each trigger is put into words. A blank such as {moves} takes in the tests that it can, so that a hook reads
 * "its fire moves have…" and not "when it attacks, if the move is of the fire type…".
 */
import { withArticle } from "@turnlog/core";
import type { Test } from "../tests.ts";
import type { Trigger } from "../triggers.ts";
import { STAGED_STATS } from "../words.ts";
import { phrase, possessive, series } from "./english.ts";
import { GRADES, SOURCES } from "./tests.ts";
import { anyOf, namesOf, statNames, type Voice } from "./voice.ts";

export interface Wording {
  readonly when: string;
  readonly block?: string;
  /** With a blank for the {changes}. */
  readonly change?: string;
}

export const WORDINGS: Readonly<Record<Trigger, Wording>> = {
  entering: { when: "when {it} comes in" },
  leaving: { when: "when {it} switches out" },
  "end-of-turn": { when: "after each turn" },
  "any-time": { when: "" },
  always: { when: "", change: "{it} has {changes}" },
  choosing: { when: "as a turn starts", block: "{it} cannot choose {moves}" },
  switching: { when: "when {it} would switch out", block: "{it} cannot switch out" },
  dragged: { when: "when {it} would be forced out", block: "{it} cannot be forced out" },
  "before-move": { when: "before {it} uses {a move}", block: "{it} cannot use {moves}" },
  stopped: { when: "when {it} is kept from moving {by}" },
  using: { when: "when {it} uses {a move}", block: "{its} {moves} fail" },
  charging: { when: "when {it} charges {a move}", block: "{its} {moves} need no turn to charge" },
  aiming: { when: "when {it} aims {a move}", block: "{its} {moves} have no effect" },
  targeted: { when: "when {a move} is aimed at {it}", block: "{it} is immune to {moves}" },
  attacking: { when: "when {it} uses {a move}", change: "{its} {moves} {changes}" },
  defending: { when: "when {a move} comes at {it}", change: "{moves} against {it} {changes}" },
  landing: { when: "when {it} lands {a move}", block: "{its} {moves} fail" },
  "side-effect": { when: "when {it} hits with {a move}" },
  hitting: { when: "when {it} hits with {a move}" },
  hit: { when: "when {a move} strikes {it}" },
  succeeded: { when: "after {it} lands {a move}" },
  failed: { when: "when {it} misses or fails with {a move}" },
  missing: { when: "when {its} {moves} miss" },
  "after-move": { when: "after {it} uses {a move}" },
  "taking-damage": {
    when: "when {it} would be hurt {by}",
    block: "{it} is not hurt {by}",
    change: "{it} takes {changes} {from}",
  },
  healing: {
    when: "when {it} would regain HP {from}",
    block: "{it} regains no HP {from}",
    change: "{it} regains {changes} {from}",
  },
  fainting: { when: "when {it} is knocked out {by}" },
  "knocking-out": { when: "when {it} scores a knockout {by}" },
  "stage-changing": {
    when: "when {its} {stats} would be {changed} {by}",
    block: "{its} {stats} cannot be {changed} {by}",
    change: "changes to {its} {stats} are {changes}",
  },
  "stage-changed": { when: "when {it} has {its} {stats} {changed} {by}" },
  inflicting: {
    when: "when {it} starts {a condition}",
    change: "when {it} starts {a condition}, that lasts {changes}",
  },
  receiving: {
    when: "when {it} would get {a condition} {from}",
    block: "{it} cannot get {a condition} {from}",
  },
  received: { when: "when {it} gets {a condition} {from}" },
  started: { when: "at first" },
  restarted: { when: "when this starts again" },
  ended: { when: "at the end" },
  eating: { when: "when {it} would eat a berry", block: "{it} cannot eat berries" },
  eaten: { when: "when {it} eats a berry" },
  "losing-item": { when: "when {its} item would be taken", block: "{its} item cannot be taken" },
  gained: { when: "when {it} is given this" },
  "item-gone": { when: "once {its} item is gone" },
  readying: { when: "as a turn starts in which {it} will use {a move}" },
  withdrawing: { when: "when {it} is about to be called back" },
  departing: { when: "when {it} leaves or faints" },
  targeting: {
    when: "when {it} picks a target for {a move}",
    block: "{its} {moves} are drawn to the holder",
  },
  preparing: { when: "just before {it} uses {a move}", block: "{its} {moves} fail" },
  "side-targeted": { when: "when {a move} is aimed at {its} side", block: "{moves} do not reach {its} side" },
  struck: { when: "after {a move} has struck {it}" },
  hurt: { when: "when {it} has been hurt {by}" },
  "after-action": { when: "" },
};

/** A move's own hooks need not say which move. */
export const MOVE_WORDINGS: Readonly<Partial<Record<Trigger, Wording>>> = {
  choosing: { when: "as a turn starts", block: "cannot be chosen" },
  "before-move": { when: "first", block: "fails" },
  using: { when: "", block: "fails" },
  charging: { when: "while charging", block: "needs no charging" },
  aiming: { when: "first", block: "fails" },
  attacking: { when: "", change: "{changes}" },
  landing: { when: "first", block: "fails" },
  "side-effect": { when: "" },
  hitting: { when: "" },
  succeeded: { when: "" },
  failed: { when: "if it misses or fails" },
  "after-move": { when: "afterwards" },
  readying: { when: "as the turn starts" },
  preparing: { when: "first", block: "fails" },
};

/** Gives the text, and the tests that it has left unsaid. */
export function fillIn(template: string, test: Test, voice: Voice): [string, Test] {
  let rest = test;
  const text = template.replace(/\{([a-z ]+)\}/g, (blank, name: string) => {
    const [words, left] = BLANKS[name]?.(rest, voice) ?? [blank, rest];
    rest = left;
    return words;
  });
  return [text.trim(), rest];
}

type Blank = (test: Test, voice: Voice) => [string, Test];

const BLANKS: Readonly<Record<string, Blank>> = {
  it: (test, { subject }) => [subject, test],
  its: (test, { subject }) => [possessive(subject), test],
  moves: moves((noun) => `${noun}s`),
  "a move": moves(withArticle),
  by: cause("by"),
  from: cause("from"),
  defenses: ({ hits_stat, ...rest }) => [hits_stat ? STAGED_STATS[hits_stat] : "Defense and Sp. Def", rest],
  stats: ({ stat, ...rest }) => [stat ? series(statNames(stat), "or") : "stats", rest],
  changed: ({ lowered, ...rest }) => [
    lowered === undefined ? "changed" : lowered ? "lowered" : "raised",
    rest,
  ],
  "a condition": ({ condition, condition_kind: kinds, ...rest }, voice) => {
    if (condition) return [anyOf("conditions", condition, voice), { ...rest, condition_kind: kinds }];
    const named = kinds?.map((kind) =>
      ["status", "weather", "terrain"].includes(kind) ? kind : `${kind} condition`,
    );
    return [`a ${series(named ?? ["condition"], "or")}`, rest];
  },
};

function moves(inflect: (noun: string) => string): Blank {
  return ({ move_type, category, flag, effective, ...rest }, voice) => {
    const isAnyAttack = category?.includes("physical") && category.includes("special");
    const isCritical = rest.critical === true;
    const kinds = phrase(
      effective &&
        series(
          effective.map((grade) => GRADES[grade]),
          "or",
        ),
      category && !isAnyAttack && series(category, "or"),
      move_type && anyOf("types", move_type, voice),
      flag && anyOf("flags", flag, voice),
    );
    const noun = isCritical ? "critical hit" : category && !category.includes("status") ? "attack" : "move";
    const left = isCritical ? { ...rest, critical: undefined } : rest;
    return [inflect(phrase(kinds, noun)), left];
  };
}

function cause(preposition: string): Blank {
  return (test, voice) => {
    const { by = [], by_move = [], by_condition = [], by_ability = [], ...rest } = test;
    const causes = [
      by.map((kind) => SOURCES[kind]),
      namesOf("moves", by_move, voice),
      namesOf("conditions", by_condition, voice),
      namesOf("abilities", by_ability, voice),
    ].filter((names) => names.length > 0);
    const [only] = causes;
    if (only && causes.length === 1) return [`${preposition} ${series(only, "or")}`, rest];
    return test.by_foe ? [`${preposition} ${voice.foe}`, { ...test, by_foe: undefined }] : ["", test];
  };
}
