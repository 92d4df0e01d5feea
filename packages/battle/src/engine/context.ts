/** What a running effect can see. */
import type { StagedStat } from "../content/words.ts";
import type { Source } from "../state/events.ts";
import type { Fighter } from "./fighter.ts";
import type { ConditionRule, Holder, HookRule, MoveRule, TypeRule } from "./rules.ts";
import { IGNORE } from "./traits.ts";

/** Multipliers are whole numbers of these parts, as in the games, so that their rounding is the same. */
export const PARTS = 4096;
const MOST_PARTS = 256 * PARTS;

/** A half is rounded down. */
export function scaled(value: number, parts: number): number {
  return parts === PARTS ? value : Math.floor((value * parts + PARTS / 2 - 1) / PARTS);
}

/** Something that is under way, which hooks may test, change or block. */
export class Occurrence {
  amount: number;
  source: Source | undefined;
  /** Whose doing it is. */
  by: Fighter | undefined;
  condition: ConditionRule | undefined = undefined;
  stat: StagedStat | undefined = undefined;
  /** Who is losing HP. */
  victim: Fighter | undefined = undefined;
  blocker: Context | undefined = undefined;
  #parts = PARTS;

  constructor(amount = 0, source?: Source, by?: Fighter) {
    this.amount = amount;
    this.source = source;
    this.by = by;
  }

  multiply(parts: number): void {
    this.#parts = Math.min(MOST_PARTS, Math.floor((this.#parts * parts + PARTS / 2) / PARTS));
  }

  /** Applies the multipliers so far, and gives the amount. */
  settle(): number {
    this.amount = scaled(this.amount, this.#parts);
    this.#parts = PARTS;
    return this.amount;
  }
}

/** One effect at work. `user` is the user of the move, or the holder of the hook. */
export class Context {
  readonly user: Fighter;
  readonly holder: Holder;
  readonly occurrence: Occurrence;
  readonly hook: HookRule | undefined;

  constructor(user: Fighter, holder: Holder, occurrence: Occurrence, hook?: HookRule) {
    this.user = user;
    this.holder = holder;
    this.occurrence = occurrence;
    this.hook = hook;
  }

  /** Who is behind it. For a condition on a creature or its side, that is whoever started it. */
  get by(): Fighter {
    const { user, holder } = this;
    const starter = holder.source.kind === "condition" ? user.conditionOn(holder.id)?.by : undefined;
    return starter === undefined || starter === user.seat ? user : user.foe;
  }
}

/** One use of a move, as hooks have changed it. */
export class MoveUse {
  readonly move: MoveRule;
  readonly user: Fighter;
  /** The last move that anybody used before this one. */
  readonly previous: string | null;
  /** None if it ignores types. */
  type: TypeRule | undefined;
  ignores: number;
  power: number;
  priority: number;
  hit = 0;
  critical = false;
  /** Damage to the target, and that with the damage to its decoy. */
  dealt = 0;
  dealtInAll = 0;

  constructor(move: MoveRule, user: Fighter) {
    this.move = move;
    this.user = user;
    this.previous = user.turn.battle.lastMove;
    this.ignores = move.ignores;
    this.type = move.ignores & IGNORE.types ? undefined : move.type;
    this.power = move.power;
    this.priority = move.priority;
  }
}
