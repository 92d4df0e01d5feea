/** What the scripts of some numbered codes did, up to v19, that those of their names no longer do. */
import type { Effect, Move } from "../library/library.ts";

/** Since then, these moves have said `Accuracy = 0`. */
const NEVER_MISS = /^0*(A5|139|13A|13B|13C|147)$/i;
const FORCE_OUT = /^0*E[BC]$/i;

/** They ended a wild battle whichever side used them. */
const FORCING_OUT: Effect[] = [
  { if: [{ at_most: { "level-lead": "0" } }], flee: "forced" },
  { unless: [{ user: { wild: true } }], switch_out: "random" },
];

export function neverMissesBy(code: string): boolean {
  return NEVER_MISS.test(code);
}

export function asOldScriptHas(model: Move, code: string): Move {
  return FORCE_OUT.test(code) ? { ...model, effects: FORCING_OUT } : model;
}
