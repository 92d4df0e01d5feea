/**
 * A campaign boiled down to what decides where its story can go: facts, which are counts, and actions that test and
 * change them. Battles are only their possible results. Money can always be earned, and what the party is made of is
 * not followed, so a test of that is a doubt.
 */
import type { Path } from "@turnlog/core";
import type { Step } from "../content/steps.ts";
import type { WorldCommand } from "../world/commands.ts";
import type { Bounds } from "../world/tests.ts";

/** `had` is an item that has ever been in the bag. */
export type FactKind = "flag" | "item" | "had" | "beaten" | "badge" | "visited" | "starter";
/** `away` stands for a scene having taken the player elsewhere. */
export type Fact = `${FactKind} ${string}` | "badges" | "started" | "won" | "away";
/** Those that it lacks are 0. */
export type Facts = ReadonlyMap<Fact, number>;

export type Precondition =
  | ({ readonly kind: "bounds"; readonly fact: Fact } & Bounds)
  | { readonly kind: "all"; readonly of: readonly Precondition[] }
  | { readonly kind: "not"; readonly of: Precondition }
  | { readonly kind: "money"; readonly least: number }
  | { readonly kind: "doubt"; readonly path: Path };

/** Something that a player does or lets happen, in words that can start a sentence. */
export interface Act {
  readonly path: Path;
  readonly words: string;
}

export interface Option {
  readonly ops: readonly Op[];
  readonly act?: Act;
  /** The player may be unable to take it. */
  readonly doubt?: Path;
}

/** A scene's ops. It is filled in after it is named, since scenes may play each other. */
export interface Routine {
  ops: readonly Op[];
}

export type Op =
  | {
      readonly kind: "if";
      readonly condition: Precondition;
      readonly then: readonly Op[];
      readonly else: readonly Op[];
    }
  | { readonly kind: "set"; readonly fact: Fact; readonly to: number }
  | { readonly kind: "add"; readonly fact: Fact; readonly by: number }
  | { readonly kind: "fork"; readonly options: readonly Option[] }
  | { readonly kind: "call"; readonly routine: Routine }
  | { readonly kind: "stop" }
  /** These steps have been reached. */
  | { readonly kind: "mark"; readonly steps: readonly Step[] };

export interface Action {
  readonly command: WorldCommand;
  readonly act: Act;
  readonly enabled: Precondition;
  readonly ops: readonly Op[];
  /** How many scenes are under way in `ops`. */
  readonly depth: number;
  /** Where the player must be. */
  readonly place?: string;
  /** What is played on coming there, and so may get in the way. */
  readonly arrival?: Routine | undefined;
}

export function atLeast(fact: Fact, least = 1): Precondition {
  return { kind: "bounds", fact, least, most: Number.POSITIVE_INFINITY };
}

export function all(...of: readonly Precondition[]): Precondition {
  return { kind: "all", of };
}

export function not(of: Precondition): Precondition {
  return { kind: "not", of };
}

export function any(...of: readonly Precondition[]): Precondition {
  return not(all(...of.map(not)));
}

export function when(condition: Precondition, then: readonly Op[], otherwise: readonly Op[] = []): Op {
  return { kind: "if", condition, then, else: otherwise };
}

export function set(fact: Fact, to = 1): Op {
  return { kind: "set", fact, to };
}

export function add(fact: Fact, by: number): Op {
  return { kind: "add", fact, by };
}

export function fork(...options: readonly Option[]): Op {
  return { kind: "fork", options };
}

export const STOP: Op = { kind: "stop" };

/** Each op at any depth, and those of each routine once. */
export function everyOp(ops: readonly Op[]): Op[] {
  const lists = new Set([ops]);
  // A set that grows is read to its end.
  for (const list of lists) {
    for (const op of list) {
      if (op.kind === "if") lists.add(op.then).add(op.else);
      if (op.kind === "call") lists.add(op.routine.ops);
      if (op.kind === "fork") for (const option of op.options) lists.add(option.ops);
    }
  }
  return [...lists].flat();
}

export interface Bounded extends Bounds {
  readonly fact: Fact;
  readonly isNegated: boolean;
}

export function boundsIn(condition: Precondition, isNegated = false): Bounded[] {
  if (condition.kind === "bounds") return [{ ...condition, isNegated }];
  if (condition.kind === "not") return boundsIn(condition.of, !isNegated);
  return condition.kind === "all" ? condition.of.flatMap((each) => boundsIn(each, isNegated)) : [];
}
