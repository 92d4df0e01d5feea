import type { Side } from "@turnlog/core";
import type { Stats } from "@turnlog/formulas";
import {
  activeOf,
  type ConditionState,
  type Creature,
  findCondition,
  type SideState,
  type Stint,
} from "../state/state.ts";
import type { HookPoint } from "./hook-points.ts";
import type { ConditionRule, Holder, ItemRule, SpeciesRule, TypeRule } from "./rules.ts";
import { IGNORE, TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

export type Exit = "chosen" | "passing" | "random" | "fleeing";

/** A side's active creature while a turn is decided, with all that it holds looked up. It changes only by events. */
export class Fighter {
  readonly turn: Turn;
  readonly seat: Side;
  readonly side: SideState;
  foe: Fighter = this;
  creature: Creature;
  species: SpeciesRule;
  types: readonly TypeRule[];
  /** In working order: not suppressed. */
  ability: Holder | undefined = undefined;
  item: ItemRule | undefined = undefined;
  /** In the order in which their hooks run, all else being equal. */
  holders: Holder[] = [];
  /** It has been declared fainted. Between losing its last HP and then, its hooks still run. */
  isDown: boolean;
  /** How it is to leave once the action is over. */
  exit: Exit | undefined = undefined;
  /** The points at which its holders listen to it and to its foe. */
  ownLow = 0;
  ownHigh = 0;
  foeLow = 0;
  foeHigh = 0;
  /** The points at which anything listens to it. */
  low = 0;
  high = 0;
  #traits = 0;

  constructor(turn: Turn, seat: Side, side: SideState) {
    this.turn = turn;
    this.seat = seat;
    this.side = side;
    this.creature = activeOf(side);
    this.species = turn.rules.species(this.creature.member.build.species);
    this.types = this.species.types;
    this.isDown = this.creature.hp === 0;
  }

  get hp(): number {
    return this.creature.hp;
  }

  get stats(): Stats {
    return this.creature.member.stats;
  }

  get level(): number {
    return this.creature.member.build.level;
  }

  get stint(): Stint {
    return this.side.stint;
  }

  /** Whether or not it is suppressed. */
  get abilityId(): string | null {
    return this.side.stint.ability ?? this.creature.member.build.ability;
  }

  isHeardAt(point: HookPoint): boolean {
    return ((this.low & point.low) | (this.high & point.high)) !== 0;
  }

  /** Whether the foe's move is passing over this holder. */
  isIgnored({ traits }: Holder): boolean {
    const { use } = this.turn;
    if (traits === 0 || use === undefined || use.user === this) return false;
    return (
      ((traits & TRAIT.breakable) !== 0 && (use.ignores & IGNORE.abilities) !== 0) ||
      ((traits & TRAIT.decoy) !== 0 && (use.ignores & IGNORE.decoys) !== 0) ||
      ((traits & TRAIT.barrier) !== 0 && (use.ignores & IGNORE.barriers) !== 0)
    );
  }

  hasTrait(trait: number): boolean {
    return (this.#traits & trait) !== 0 && this.holderWith(trait) !== undefined;
  }

  holderWith(trait: number): Holder | undefined {
    if ((this.#traits & trait) === 0) return undefined;
    for (const holder of this.holders) if (holder.traits & trait && !this.isIgnored(holder)) return holder;
    return undefined;
  }

  get isOnGround(): boolean {
    return !this.hasTrait(TRAIT.airborne) || this.hasTrait(TRAIT.grounded);
  }

  hasType(id: string): boolean {
    for (const type of this.types) if (type.id === id) return true;
    return false;
  }

  /** A condition on it or its side. */
  conditionOn(id: string): ConditionState | undefined {
    const { status } = this.creature;
    if (status !== null && status.id === id) return status;
    return findCondition(this.side.stint.conditions, id) ?? findCondition(this.side.conditions, id);
  }

  /** The same, or on the field. */
  conditionAround(id: string): ConditionState | undefined {
    return this.conditionOn(id) ?? findCondition(this.turn.battle.field, id);
  }

  /** Call it when another creature has come in. */
  replace(): void {
    this.creature = activeOf(this.side);
    this.species = this.turn.rules.species(this.creature.member.build.species);
    this.isDown = false;
    this.exit = undefined;
  }

  /** Looks up what it holds. Off the field, its ability and item do not work. */
  gather(isBenched = this.isDown): void {
    const { rules } = this.turn;
    const { creature, side } = this;
    const { stint } = side;
    this.holders = [];
    this.ownLow = this.ownHigh = this.foeLow = this.foeHigh = this.#traits = 0;
    this.ability = this.item = undefined;
    this.types = stint.types === null ? this.species.types : stint.types.map(rules.type);
    if (creature.status !== null) this.#holdCondition(rules.condition(creature.status.id));
    this.#holdConditions(stint.conditions);
    this.#holdConditions(side.conditions);
    this.#holdConditions(this.turn.battle.field);
    for (const { holder } of this.types) if (holder) this.#hold(holder);
    if (isBenched) return;
    const { abilityId } = this;
    if (abilityId !== null && (this.#traits & TRAIT["no-ability"]) === 0) {
      this.ability = rules.ability(abilityId);
      this.#hold(this.ability);
    }
    if (creature.item !== null && (this.#traits & TRAIT["no-item"]) === 0) {
      this.item = rules.item(creature.item);
      this.#hold(this.item.holder);
    }
  }

  #hold(holder: Holder): void {
    this.holders.push(holder);
    this.ownLow |= holder.ownLow;
    this.ownHigh |= holder.ownHigh;
    this.foeLow |= holder.foeLow;
    this.foeHigh |= holder.foeHigh;
    this.#traits |= holder.traits;
  }

  #holdConditions(conditions: readonly ConditionState[]): void {
    if (conditions.length === 0) return;
    const { rules, isWeatherStilled } = this.turn;
    for (const { id } of conditions) {
      const condition = rules.condition(id);
      if (!isWeatherStilled || condition.kind !== "weather") this.#holdCondition(condition);
    }
  }

  #holdCondition({ holder, removesType }: ConditionRule): void {
    this.#hold(holder);
    if (removesType === undefined) return;
    const left = this.types.filter(({ id }) => id !== removesType);
    const { rules } = this.turn;
    this.types = left.length > 0 ? left : rules.content.types.slice(0, 1).map(({ id }) => rules.type(id));
  }
}
