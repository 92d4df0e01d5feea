/** What a running effect can see. */
import type { StagedStat } from "@turnlog/battle-content";
import type { Source } from "../state/events.ts";
import type { Fighter } from "./fighter.ts";
import type { ConditionRule, Holder, HookRule } from "./rules.ts";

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
  /** The other creature in it, where that is neither its cause nor the target of a move. */
  partner: Fighter | undefined = undefined;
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
  /** What effects call `foe`: the other creature in this, which may well be an ally. */
  foe: Fighter;
  /** No one creature is involved, so `foe` stands for each foe in turn. */
  hasManyFoes = false;
  /** Whose trigger this is. */
  watched: Fighter;

  constructor(user: Fighter, holder: Holder, occurrence: Occurrence, hook?: HookRule) {
    this.user = user;
    this.holder = holder;
    this.occurrence = occurrence;
    this.hook = hook;
    this.foe = user.foe;
    this.watched = user;
  }

  /** With nobody, it is each foe. */
  involving(other: Fighter | undefined): this {
    const { foe, foes } = this.user;
    this.hasManyFoes = other === undefined && foes.length > 1;
    this.foe = other ?? (foe.isDown && foe.ally ? foe.ally : foe);
    return this;
  }

  /** The one of the two that `subject` is not. */
  otherThan(subject: Fighter): Fighter {
    if (subject === this.user || (subject === this.user.ally && subject !== this.foe)) return this.foe;
    // A user that strikes from the bench is stood in for by whoever is out.
    return this.user.isBenched ? subject.foe : this.user;
  }

  /** Who is behind it. For a condition on a creature or its side, that is whoever stands where its starter did. */
  get by(): Fighter {
    const { user, holder } = this;
    const state = holder.source.kind === "condition" ? user.conditionOn(holder.id) : undefined;
    if (state === undefined || (state.by === user.seat && state.byPosition === user.position)) return user;
    return user.turn.fighter(state.by, state.byPosition);
  }
}
