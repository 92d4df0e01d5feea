/** Whatever this library refuses. No player or game has changed when it is thrown. */
export class EloError extends Error {
  override readonly name: string = "EloError";
}

/** The library is also called from plain JavaScript, so it takes no type on trust. */
export function check(holds: boolean, rule: string, value: unknown): asserts holds {
  if (!holds) throw new EloError(`${rule}, not ${shown(value)}.`);
}

export function checkRating(value: number, what: string): void {
  check(Number.isFinite(value), `${what} must be a finite number`, value);
}

export function checkKFactor(value: number, what: string): void {
  check(Number.isFinite(value) && value >= 0, `${what} must be a finite number, 0 or more`, value);
}

export function checkCount(value: number, what: string): void {
  check(Number.isInteger(value) && value >= 0, `${what} must be a whole number, 0 or more`, value);
}

export function checkFlag(value: boolean, what: string): void {
  check(typeof value === "boolean", `${what} must be true or false`, value);
}

export function checkObject(value: object, what: string): void {
  check(typeof value === "object" && value !== null, `${what} must be an object`, value);
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "that object" : String(value);
}

export type Warn = (warning: string) => void;

/** For keys that are passed over and not refused, since a record of the caller's own may have more. */
export function warnOfUnknownKeys(given: object, known: readonly string[], what: string, warn: Warn): void {
  for (const key of Object.keys(given)) {
    if (!known.includes(key))
      warn(`${what} has no key "${key}", so it is ignored. It takes ${known.join(", ")}.`);
  }
}
