import { otherSide, type Random, type Side } from "@turnlog/core";
import type { BattleEvent, DataOf, Source } from "../state/events.ts";
import { record } from "../state/evolve.ts";
import { type Battle, type BattleDraft, isDoubles, type SideDraft, sideOf } from "../state/state.ts";
import type { Context, Occurrence } from "./context.ts";
import { Fighter } from "./fighter.ts";
import type { MoveUse } from "./move-use.ts";
import type { ConditionRule, Rulebook } from "./rules.ts";
import { TRAIT } from "./traits.ts";

/** How deep effects may set each other off, and how many may run between two choices for each position of a side. The rest do not run. */
export const MAX_DEPTH = 8;
export const MAX_EFFECTS = 500;

/** An effect that players will be told of just before the first thing that it does. */
interface Announcement {
  readonly context: Context;
  readonly subject: Fighter;
  readonly text: string | undefined;
  readonly outer: Announcement | undefined;
  isMade: boolean;
}

/** A creature that has lost its last HP, and is yet to be declared fainted. */
export interface Knockout {
  readonly fighter: Fighter;
  readonly cause: Occurrence;
}

/** The deciding of a battle from one choice to the next: a private draft, and the events that changed it. */
export class Turn {
  readonly rules: Rulebook;
  readonly random: Random;
  readonly events: BattleEvent[];
  readonly isDoubles: boolean;
  /** The player's, and then the opponent's, each by position. */
  readonly fighters: Fighter[];
  readonly knockouts: Knockout[] = [];
  /** The conditions whose last hooks are running. */
  readonly ending: ConditionRule[] = [];
  lastToFaint: Fighter | undefined = undefined;
  /** The move that is being used, or considered. */
  use: MoveUse | undefined = undefined;
  /** The end of the turn has begun, so what starts now does not count this turn among its own. */
  isEnding: boolean;
  isWeatherStilled = false;
  areAbilitiesStilled = false;
  /** The hooks on Speed or weight are running. */
  isMeasuring = false;
  readonly #draft: BattleDraft;
  #announcement: Announcement | undefined = undefined;
  #depth = 0;
  #effectsLeft: number;

  /** `events` are those that the draft has recorded already. */
  constructor(draft: BattleDraft, rules: Rulebook, random: Random, events: BattleEvent[] = []) {
    this.events = events;
    this.#draft = draft;
    this.rules = rules;
    this.random = random;
    this.isEnding = draft.turnIsOver;
    this.isDoubles = isDoubles(draft);
    this.#effectsLeft = MAX_EFFECTS * (draft.format?.actives ?? 1);
    this.fighters = new Array(draft.player.actives.length + draft.opponent.actives.length);
    this.#seat("player", draft.player, 0);
    this.#seat("opponent", draft.opponent, draft.player.actives.length);
    this.lineUp();
    this.gather();
  }

  #seat(seat: Side, side: SideDraft, first: number): void {
    for (let position = 0; position < side.actives.length; position++)
      this.fighters[first + position] = new Fighter(this, seat, side, position);
  }

  /** Tells each fighter who the others are. Call it when `fighters` has changed. */
  lineUp(): void {
    for (const fighter of this.fighters) {
      const { seat, position } = fighter;
      const first = this.fighter(otherSide(seat));
      const last = this.fighter(otherSide(seat), 1);
      const beside = this.fighter(seat, 1 - position);
      const ally = beside === fighter ? undefined : beside;
      fighter.foes = first === last ? [first] : [first, last];
      fighter.ally = ally;
      fighter.others =
        ally === undefined ? fighter.foes : first === last ? [ally, first] : [ally, first, last];
      fighter.foe = position === 0 ? last : first;
    }
  }

  get battle(): Battle {
    return this.#draft;
  }

  get number(): number {
    return this.#draft.turn;
  }

  /** A position that the side lacks counts as its first. */
  fighter(seat: Side, position = 0): Fighter {
    const first = seat === "player" ? 0 : this.#draft.player.actives.length;
    const fighter =
      this.fighters[position < sideOf(this.#draft, seat).actives.length ? first + position : first];
    if (fighter === undefined) throw new RangeError("A side has no position.");
    return fighter;
  }

  emit(event: BattleEvent): void {
    if (this.#announcement !== undefined) this.announce();
    this.emitQuietly(event);
  }

  /** For bookkeeping, which gives away no ability or item. */
  emitQuietly(event: BattleEvent): void {
    this.events.push(event);
    record(this.#draft, event);
  }

  /** An ability or item shows itself, outside any effect. */
  show(holder: Fighter, source: Source, { seat, position }: Fighter): void {
    const data: DataOf<"EffectShown"> = holder.at({
      side: holder.seat,
      source,
      target: seat,
      text: null,
      move: null,
    });
    if (position > 0) data.targetPosition = position;
    this.emit({ type: "EffectShown", data });
  }

  /** Call it after an event that changes what a fighter holds. */
  gather(): void {
    this.isWeatherStilled = this.areAbilitiesStilled = false;
    let traits = this.#gatherEach();
    if (traits & TRAIT["no-other-abilities"]) {
      this.areAbilitiesStilled = true;
      traits = this.#gatherEach();
    }
    if (traits & TRAIT["no-weather"] && this.fighters.some((each) => each.hasTrait(TRAIT["no-weather"]))) {
      this.isWeatherStilled = true;
      this.#gatherEach();
    }
    this.#listen();
  }

  #gatherEach(): number {
    let traits = 0;
    for (const fighter of this.fighters) {
      fighter.gather();
      traits |= fighter.traits;
    }
    return traits;
  }

  /** Makes this the move at hand, whose own hooks then run beside its user's. Gives the one before. */
  setUse(use: MoveUse | undefined): MoveUse | undefined {
    const before = this.use;
    this.use = use;
    if (use?.move.hasHooks || before?.move.hasHooks) this.#listen();
    return before;
  }

  #listen(): void {
    for (const fighter of this.fighters) listenTo(fighter);
    if (this.use === undefined) return;
    const { user, move } = this.use;
    user.low |= move.holder.ownLow;
    user.high |= move.holder.ownHigh;
    for (const other of user.others) {
      other.low |= move.holder.otherLow;
      other.high |= move.holder.otherHigh;
    }
  }

  /** Starts an effect, unless that would pass a limit. If it does start, `leave` must follow. */
  enter(context: Context, subject: Fighter, text: string | undefined): boolean {
    if (this.#depth === MAX_DEPTH || this.#effectsLeft === 0) return false;
    this.#depth++;
    this.#effectsLeft--;
    this.#announcement = { context, subject, text, outer: this.#announcement, isMade: false };
    return true;
  }

  leave(): void {
    this.#depth--;
    this.#announcement = this.#announcement?.outer;
  }

  /** Tells of the effects under way that have not been told of, from the outermost in. */
  announce(announcement: Announcement | undefined = this.#announcement): void {
    if (announcement === undefined || announcement.isMade) return;
    announcement.isMade = true;
    const { context, subject, text, outer } = announcement;
    if (outer !== undefined) this.announce(outer);
    const { source } = context.holder;
    if (text === undefined && source.kind !== "ability" && source.kind !== "item") return;
    // The move is named only where the text uses it, since it may not have been shown yet.
    const move = text?.includes("{move}") ? (this.use?.move.id ?? null) : null;
    const { user, foe } = context;
    const data: DataOf<"EffectShown"> = user.at({
      side: user.seat,
      source,
      target: subject.seat,
      text: text ?? null,
      move,
    });
    if (subject.position > 0) data.targetPosition = subject.position;
    if (this.isDoubles && text?.includes("{foe}")) data.foe = user.aimAt(foe);
    this.emitQuietly({ type: "EffectShown", data });
  }
}

export function listenTo(fighter: Fighter): void {
  fighter.low = fighter.ownLow;
  fighter.high = fighter.ownHigh;
  for (const other of fighter.others) {
    fighter.low |= other.otherLow;
    fighter.high |= other.otherHigh;
  }
}
