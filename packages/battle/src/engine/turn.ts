import type { Random, Side } from "@turnlog/core";
import type { BattleEvent } from "../state/events.ts";
import { record } from "../state/evolve.ts";
import type { Battle, BattleDraft } from "../state/state.ts";
import type { Context, MoveUse, Occurrence } from "./context.ts";
import { Fighter } from "./fighter.ts";
import type { ConditionRule, Rulebook } from "./rules.ts";
import { TRAIT } from "./traits.ts";

/** How deep effects may set each other off, and how many may run between two choices. The rest do not run. */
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
  readonly events: BattleEvent[] = [];
  readonly player: Fighter;
  readonly opponent: Fighter;
  readonly knockouts: Knockout[] = [];
  /** The conditions whose last hooks are running. */
  readonly ending: ConditionRule[] = [];
  lastToFaint: Fighter | undefined = undefined;
  /** The move that is being used, or considered. */
  use: MoveUse | undefined = undefined;
  /** The end of the turn has begun, so what starts now does not count this turn among its own. */
  isEnding: boolean;
  isWeatherStilled = false;
  /** The hooks on Speed or weight are running. */
  isMeasuring = false;
  readonly #draft: BattleDraft;
  #announcement: Announcement | undefined = undefined;
  #depth = 0;
  #effects = 0;

  constructor(draft: BattleDraft, rules: Rulebook, random: Random) {
    this.#draft = draft;
    this.rules = rules;
    this.random = random;
    this.isEnding = draft.turnIsOver;
    this.player = new Fighter(this, "player", draft.player);
    this.opponent = new Fighter(this, "opponent", draft.opponent);
    this.player.foe = this.opponent;
    this.opponent.foe = this.player;
    this.gather();
  }

  get battle(): Battle {
    return this.#draft;
  }

  get number(): number {
    return this.#draft.turn;
  }

  fighter(seat: Side): Fighter {
    return seat === "player" ? this.player : this.opponent;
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

  /** Call it after an event that changes what a fighter holds. */
  gather(): void {
    const { player, opponent } = this;
    this.isWeatherStilled = false;
    player.gather();
    opponent.gather();
    if (player.hasTrait(TRAIT["no-weather"]) || opponent.hasTrait(TRAIT["no-weather"])) {
      this.isWeatherStilled = true;
      player.gather();
      opponent.gather();
    }
    this.#listen();
  }

  /** Makes this the move at hand, whose own hooks then run beside its user's. Gives the one before. */
  setUse(use: MoveUse | undefined): MoveUse | undefined {
    const before = this.use;
    this.use = use;
    if (use?.move.hasHooks || before?.move.hasHooks) this.#listen();
    return before;
  }

  #listen(): void {
    const { player, opponent, use } = this;
    player.low = player.ownLow | opponent.foeLow;
    player.high = player.ownHigh | opponent.foeHigh;
    opponent.low = opponent.ownLow | player.foeLow;
    opponent.high = opponent.ownHigh | player.foeHigh;
    if (use === undefined) return;
    const { user, move } = use;
    user.low |= move.holder.ownLow;
    user.high |= move.holder.ownHigh;
    user.foe.low |= move.holder.foeLow;
    user.foe.high |= move.holder.foeHigh;
  }

  /** Starts an effect, unless that would pass a limit. If it does start, `leave` must follow. */
  enter(context: Context, subject: Fighter, text: string | undefined): boolean {
    if (this.#depth === MAX_DEPTH || this.#effects === MAX_EFFECTS) return false;
    this.#depth++;
    this.#effects++;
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
    this.emitQuietly({
      type: "EffectShown",
      data: { side: context.user.seat, source, target: subject.seat, text: text ?? null, move },
    });
  }
}
