/**
 * Part of what some moves do is written elsewhere: it is the condition of being underground that lets Earthquake
 * in. Wherever the library names a move, the moves that are modelled on it must be named too.
 */

import { isObject } from "@turnlog/core";
import { MOST_IN_A_TEST } from "../library/limits.ts";
import type { ImportedMove } from "./moves.ts";

/** The tests that name moves. */
const TESTS = ["move", "last_move", "by_move", "will_use_move"];

/** Gives a copy of some hooks or effects with those moves added. */
export function mentioning(moves: readonly ImportedMove[]): (value: unknown) => unknown {
  const followers = new Map<string, string[]>();
  for (const { id, model } of moves) {
    if (model !== undefined && model !== id)
      followers.set(model, [...(followers.get(model) ?? []), id].slice(0, MOST_IN_A_TEST));
  }
  const widen = (value: unknown, key = ""): unknown => {
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, widen(inner, name)]));
    if (!Array.isArray(value)) return value;
    if (!TESTS.includes(key)) return value.map((item) => widen(item));
    return [...new Set([...value, ...value.flatMap((id) => followers.get(id) ?? [])])].slice(
      0,
      MOST_IN_A_TEST,
    );
  };
  return (value) => widen(value);
}
