import { toLooseId } from "@turnlog/core";
import { ATTACK_CODES } from "./attacks.ts";
import { GENERATION_9_CODES } from "./generation-9.ts";
import type { Row } from "./row.ts";
import { SIDE_EFFECT_CODES } from "./side-effects.ts";
import { STATUS_CODES } from "./status-moves.ts";

export interface Code {
  /** As it is written from v20. */
  readonly name: string;
  /** The standard moves that have it, the most ordinary first. */
  readonly moves: readonly string[];
  readonly isSideEffect: boolean;
}

/** Up to v17 the stock codes ended here, and games numbered their own from the next. */
const LAST_BEFORE_V18 = 0x158;
const HEX = /^[\da-f]{1,4}$/i;

const codesOf = (rows: readonly Row[], isSideEffect: boolean): (Code & { readonly numbers: number[] })[] =>
  rows.map(([numbers, name, ...moves]) => ({
    numbers: numbers
      .split(" ")
      .filter(Boolean)
      .map((digits) => Number.parseInt(digits, 16)),
    name,
    moves,
    isSideEffect,
  }));

/** Where v19 had one number for what are now several codes, the plainest comes first. */
export const CODES: readonly (Code & { readonly numbers: readonly number[] })[] = [
  ...codesOf(SIDE_EFFECT_CODES, true),
  ...codesOf(ATTACK_CODES, false),
  ...codesOf(STATUS_CODES, false),
  ...codesOf(GENERATION_9_CODES, false),
];

/** What `written` means for the move `id`. Old scripts told some moves of one number apart by their ids. */
export function findCode(written: string, id: string, isBeforeV18: boolean): Code | undefined {
  const number = HEX.test(written) ? Number.parseInt(written, 16) : undefined;
  if (isBeforeV18 && number !== undefined && number > LAST_BEFORE_V18) return undefined;
  const codes = CODES.filter(({ name, numbers }) =>
    number === undefined ? name === written : numbers.includes(number),
  );
  return codes.find(({ moves }) => moves.some((move) => toLooseId(move) === toLooseId(id))) ?? codes[0];
}
