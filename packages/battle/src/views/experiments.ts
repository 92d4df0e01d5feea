/**
 * Finding out what something does by trying it, under the real rules, on a copy of the battle. The judge reads no
 * effect, so it understands an author's invented move as well as a standard one.
 */
import { otherSide, type Random, SIDES, type Side } from "@turnlog/core";
import { callMove } from "../engine/called-moves.ts";
import { endTurn } from "../engine/end-of-turn.ts";
import type { Fighter } from "../engine/fighter.ts";
import { AT } from "../engine/hook-points.ts";
import { blockerAt } from "../engine/hooks.ts";
import { MoveUse } from "../engine/move-use.ts";
import type { MoveRule, Rulebook } from "../engine/rules.ts";
import { speedOf } from "../engine/stats.ts";
import { enter } from "../engine/switching.ts";
import { TRAIT } from "../engine/traits.ts";
import { Turn } from "../engine/turn.ts";
import { draftOf } from "../state/drafts.ts";
import type { BattleEvent } from "../state/events.ts";
import {
  activeAt,
  type Battle,
  type ConditionState,
  creatureAt,
  type Stages,
  sideOf,
} from "../state/state.ts";
import { forecastFor } from "./forecast.ts";

/** Dice on which whatever is as likely as not happens. */
class LikelyDice implements Random {
  /** The chance that none of the unlikely things happens, of those that were rolled for. */
  calm = 1;

  int(min: number, max: number): number {
    return (min + max) >> 1;
  }

  chance(times: number, outOf: number): boolean {
    if (2 * times >= outOf) return true;
    this.calm *= 1 - times / outOf;
    return false;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[items.length >> 1];
    if (item === undefined) throw new RangeError("Cannot pick from an empty list.");
    return item;
  }
}

export interface Attack {
  /** The share of the foe's max HP that it takes if it lands. */
  readonly damage: number;
  readonly accuracy: number;
  readonly priority: number;
}

/** What a move does besides its damage. HP is in shares of max HP. */
export interface Effects {
  readonly ownHp: number;
  readonly foeHp: number;
  readonly faints: boolean;
  /** It commits its user for another turn, in which it cannot attack, or before which it has not. */
  readonly isSlow: boolean;
  readonly own: Changes;
  readonly foe: Changes;
  readonly changesField: boolean;
}

/** What a move leaves on one side. Each count is of conditions gained, less those lost. */
export interface Changes {
  readonly stages: Stages;
  readonly stagesBefore: Stages;
  readonly status: string | undefined;
  readonly isCured: boolean;
  /** Helpful ones count up, and the rest down. */
  readonly passing: number;
  readonly side: number;
  readonly leaves: boolean;
}

/** How a creature fares from turn to turn, whatever it chooses. */
export interface Upkeep {
  readonly speed: number;
  /** Its chance of getting to use a move. */
  readonly acts: number;
  /** The share of its max HP that it gains at the end of the turn. */
  readonly gain: number;
}

/** The position of one creature on each side. */
export type Pairing = Readonly<Record<Side, number>>;
export const FIRST_PAIR: Pairing = { player: 0, opponent: 0 };

/** A battle to try things in, between two of its creatures. Each experiment starts from it afresh. */
export class Experiments {
  readonly #battle: Battle;
  readonly #rules: Rulebook;
  readonly #pairing: Pairing;
  readonly #dice = new LikelyDice();
  #turn: Turn | undefined;

  constructor(battle: Battle, rules: Rulebook, pairing = FIRST_PAIR) {
    this.#pairing = pairing;
    this.#battle = battle;
    this.#rules = rules;
  }

  /** Most experiments change nothing, so one copy serves until one does. */
  fighter(seat: Side): Fighter {
    if (this.#turn === undefined || this.#turn.events.length > 0) {
      const draft = draftOf(this.#battle);
      draft.turnIsOver = false;
      // Some moves work only on a foe that is about to attack.
      for (const side of SIDES) activeAt(draft[side], this.#pairing[side]).chosen = this.#rules.fallback.id;
      this.#turn = new Turn(draft, this.#rules, this.#dice);
    }
    this.#turn.setUse(undefined);
    return this.#turn.fighter(seat, sideOf(this.#pairing, seat));
  }

  #foeOf({ turn, seat }: Fighter): Fighter {
    return turn.fighter(otherSide(seat), sideOf(this.#pairing, otherSide(seat)));
  }

  /** What coming in does to the player's creature: the share of its max HP that it loses, and the events. */
  entry(): { readonly loss: number; readonly events: readonly BattleEvent[] } {
    const fighter = this.fighter("player");
    const { hp } = fighter;
    enter([fighter]);
    return { loss: (hp - fighter.hp) / fighter.stats.hp, events: fighter.turn.events };
  }

  attack(seat: Side, move: MoveRule): Attack {
    const user = this.fighter(seat);
    const foe = this.#foeOf(user);
    const { damage, accuracy } = forecastFor(user, move, foe);
    const fails = damage > 0 && (blockerAt(AT.using, user) ?? blockerAt(AT.landing, user)) !== undefined;
    const priority = user.turn.use?.priority ?? 0;
    return { damage: fails ? 0 : damage / foe.stats.hp, accuracy, priority };
  }

  effects(seat: Side, move: MoveRule): Effects {
    const user = this.fighter(seat);
    const [foe, { turn }] = [this.#foeOf(user), user];
    const [ownHp, foeHp] = [user.hp, foe.hp];
    callMove(user, move, move.holder, foe);
    const isLocked = user.hasTrait(TRAIT["locks-move"]);
    const isSlow = isLocked && (foe.hp === foeHp || blockerAt(AT.beforeMove, this.#using(user, move)));
    return {
      ownHp: (user.hp - ownHp) / user.stats.hp,
      foeHp: (foe.hp - foeHp) / foe.stats.hp,
      faints: user.hp === 0,
      isSlow: Boolean(isSlow),
      own: this.#changesTo(user),
      foe: this.#changesTo(foe),
      changesField: turn.battle.field !== this.#battle.field,
    };
  }

  /** The player's, and the opponent's. */
  upkeep(): [Upkeep, Upkeep] {
    const [acts, foeActs] = [this.#acts("player"), this.#acts("opponent")];
    const player = this.fighter("player");
    const [foe, { turn }] = [this.#foeOf(player), player];
    const [speed, foeSpeed, hp, foeHp] = [speedOf(player), speedOf(foe), player.hp, foe.hp];
    const direction = player.hasTrait(TRAIT["slowest-first"]) ? -1 : 1;
    endTurn(turn);
    this.#turn = undefined;
    return [
      { speed: direction * speed, acts, gain: (player.hp - hp) / player.stats.hp },
      { speed: direction * foeSpeed, acts: foeActs, gain: (foe.hp - foeHp) / foe.stats.hp },
    ];
  }

  #acts(seat: Side): number {
    const user = this.fighter(seat);
    if (!user.isHeardAt(AT.beforeMove)) return 1;
    const [first = this.#rules.fallback.id] = user.active.limits?.moves ?? user.moves;
    this.#dice.calm = 1;
    return blockerAt(AT.beforeMove, this.#using(user, this.#rules.move(first))) ? 0 : this.#dice.calm;
  }

  #using(user: Fighter, move: MoveRule): Fighter {
    user.turn.setUse(new MoveUse(move, user, this.#foeOf(user)));
    return user;
  }

  #changesTo({ seat, side, active, creature, exit }: Fighter): Changes {
    const before = sideOf(this.#battle, seat);
    const position = sideOf(this.#pairing, seat);
    const was = activeAt(before, position);
    const [had, has] = [creatureAt(before, position).status?.id, creature.status?.id];
    const rules = this.#rules;
    return {
      stages: active.stages,
      stagesBefore: was.stages,
      status: has === had ? undefined : has,
      isCured: had !== undefined && has !== had,
      passing: helpIn(active.conditions, rules) - helpIn(was.conditions, rules),
      side: helpIn(side.conditions, rules) - helpIn(before.conditions, rules),
      leaves: exit !== undefined,
    };
  }
}

/** Helpful conditions count up, and the rest down. One that stacks counts for each layer. */
export function helpIn(conditions: readonly ConditionState[], rules: Rulebook): number {
  let help = 0;
  for (const { id, count } of conditions) {
    const { data, isQuiet, maxCount } = rules.condition(id);
    if (!isQuiet) help += (data.helpful ? 1 : -1) * (maxCount === undefined ? 1 : Math.min(3, count));
  }
  return help;
}
