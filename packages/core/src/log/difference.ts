import { isObject, sameJson } from "../values/json.ts";
import type { Path } from "../values/schema-problems.ts";

const MOST_CHARACTERS_SHOWN = 200;

export interface Difference {
  readonly path: Path;
  readonly first: unknown;
  readonly second: unknown;
}

/** The innermost place where two unequal JSON values first differ. */
export function firstDifference(first: unknown, second: unknown, path: Path = []): Difference {
  const inside = pairsIn(first, second).find(([, one, other]) => !sameJson(one, other));
  return inside ? firstDifference(inside[1], inside[2], [...path, inside[0]]) : { path, first, second };
}

function pairsIn(first: unknown, second: unknown): [string | number, unknown, unknown][] {
  if (Array.isArray(first) && Array.isArray(second) && first.length === second.length) {
    return first.map((item, index) => [index, item, second[index]]);
  }
  if (!isObject(first) || !isObject(second)) return [];
  return Object.keys({ ...first, ...second }).map((key) => [key, first[key], second[key]]);
}

/** A value for a message, however large it is. */
export function abridgedJson(value: unknown): string {
  return value === undefined ? "absent" : abridged(JSON.stringify(value), MOST_CHARACTERS_SHOWN);
}

export function abridged(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most)}...`;
}
