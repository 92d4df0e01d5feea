/** The API is also called from plain JavaScript. What plainly stands for the right type is taken, and the rest is named. */
import { fileURLToPath } from "node:url";
import { closest, isObject, type JsonObject, listWords, TurnlogError } from "@turnlog/core";
import { expandHome } from "@turnlog/store/node";
import type { NewGame } from "./types.ts";
import { warnOnce } from "./warnings.ts";

const NEW_GAME_KEYS: readonly (keyof NewGame)[] = ["save", "game", "seed", "packs"];

interface Start {
  readonly save: string;
  readonly game: string | undefined;
  readonly seed: string | undefined;
  readonly packs: readonly string[];
}

/** A number stands for its digits. */
export function textFrom(value: unknown, what: string): string {
  if (typeof value === "string") return value;
  if (typeof value === "bigint" || Number.isFinite(value)) return String(value);
  throw wrongType(what, "text or a number", value);
}

export function pathFrom(value: unknown, what: string): string {
  if (value instanceof URL) return value.protocol === "file:" ? fileURLToPath(value) : value.href;
  if (value instanceof Buffer) return value.toString();
  if (typeof value !== "string" || value.trim() === "") throw wrongType(what, "text or a URL", value);
  return value;
}

export function wholeFrom(value: unknown, what: string, least: number, most: number): number {
  const figure = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  if (typeof figure === "number" && Number.isInteger(figure) && figure >= least && figure <= most)
    return figure;
  throw wrongType(what, `a whole number from ${least} to ${most}`, value);
}

export function packsFrom(packs: unknown): string[] {
  return [packs ?? []].flat().map((pack) => expandHome(pathFrom(pack, 'Each of "packs"')));
}

/** The options of the function `name`, with a warning for each key that it does not take. */
export function optionsFrom(
  options: unknown,
  name: string,
  keys: readonly string[],
  example: string,
): JsonObject {
  if (!isObject(options)) throw wrongType(`What ${name}() is given`, `an object, as in ${example}`, options);
  for (const key of Object.keys(options)) {
    if (keys.includes(key)) continue;
    const guess = closest(key, keys);
    const advice = guess ? `Did you mean "${guess}"?` : `It takes ${listWords(keys, "and")}.`;
    warnOnce(`${name}() has no option "${key}", so it is ignored. ${advice}`);
  }
  return options;
}

export function startFrom(given: unknown): Start {
  const options = optionsFrom(given, "start", NEW_GAME_KEYS, '{ save: "ash" }');
  const optional = (key: keyof NewGame): string | undefined => {
    const value = options[key] ?? undefined;
    return value === undefined ? undefined : textFrom(value, `"${key}"`);
  };
  return {
    save: textFrom(options.save, '"save"'),
    game: optional("game"),
    seed: optional("seed"),
    packs: packsFrom(options.packs),
  };
}

export function wrongType(what: string, wanted: string, value: unknown): TurnlogError {
  return new TurnlogError(`${what} must be ${wanted}, not ${described(value)}.`);
}

/** Text is not quoted, since it may be an address with a password. */
function described(value: unknown): string {
  if (typeof value === "string") return value.trim() === "" ? "empty text" : "text";
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  if (value instanceof Promise) return "a promise. Await it first";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
