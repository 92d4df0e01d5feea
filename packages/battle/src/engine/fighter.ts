import type { Side } from "@turnlog/core";
import type { Stats } from "@turnlog/formulas";
import {
  type Active,
  activeAt,
  type ConditionState,
  type Creature,
  creatureAt,
  findCondition,
  NONE,
  type SideState,
  type Stages,
} from "../state/state.ts";
import type { HookPoint } from "./hook-points.ts";
import type { ConditionRule, Holder, ItemRule, SpeciesRule, TypeRule } from "./rules.ts";
import { IGNORE, TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

export type Exit = "chosen" | "alone" | "passing" | "random" | "fleeing" | "reviving";

/** The data of an event about a position, which it names unless that is the first. It changes `data`, for speed. */
export function placedAt<const Data extends object>(position: number, data: Data): Data {
  const placed: Data & { position?: number } = data;
  if (position !== 0) placed.position = position;
  return placed;
}

/** The creature at one position while a turn is decided, with all that it holds looked up. It changes only by events. */
export class Fighter {
  readonly turn: Turn;
  readonly seat: Side;
  readonly side: SideState;
  position: number;
  active: Active;
  creature: Creature;
  /** The one opposite. `foes` and `others` hold the fainted too. */
  foe: Fighter = this;
  ally: Fighter | undefined = undefined;
  foes: readonly Fighter[] = NONE;
  others: readonly Fighter[] = NONE;
  species: SpeciesRule;
  types: readonly TypeRule[];
  /** Its types but for Terastallization. */
  ownTypes: readonly TypeRule[];
  /** In working order: not suppressed. */
  ability: Holder | undefined = undefined;
  item: ItemRule | undefined = undefined;
  /** In the order in which their hooks run, all else being equal. */
  readonly holders: Holder[] = [];
  /** It has been declared fainted. Between losing its last HP and then, its hooks still run. */
  isDown: boolean;
  /** It has left the field, and a move that it used earlier is landing. */
  isBenched = false;
  /** It has come in, and the hooks that wait for that have yet to run. */
  isArriving = false;
  /** How it is to leave once the action is over. */
  exit: Exit | undefined = undefined;
  /** How its stages have risen during this action, and whether any has fallen. */
  freshRises: Stages | undefined = undefined;
  hasFreshFall = false;
  /** The points at which its holders listen to it and to others. */
  ownLow = 0;
  ownHigh = 0;
  otherLow = 0;
  otherHigh = 0;
  /** The points at which anything listens to it. */
  low = 0;
  high = 0;
  /** Of all its holders, whether or not a move is passing over them. */
  traits = 0;
  /** How many of `holders` it has gathered anew. */
  #held = 0;

  constructor(turn: Turn, seat: Side, side: SideState, position: number) {
    this.turn = turn;
    this.seat = seat;
    this.side = side;
    this.position = position;
    this.active = activeAt(side, position);
    this.creature = creatureAt(side, position);
    this.species = turn.rules.species(this.creature.member.build.species);
    this.types = this.ownTypes = this.species.types;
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

  get moves(): readonly string[] {
    return this.creature.member.build.moves;
  }

  /** Whether or not it is suppressed. */
  get abilityId(): string | null {
    return this.active.ability ?? this.creature.member.build.ability;
  }

  get isTransformed(): boolean {
    return this.creature.resting?.isTransformed === true;
  }

  /** It is to leave by its trainer's choice, and passes nothing on. */
  get isCalledBack(): boolean {
    return this.exit === "chosen" || this.exit === "alone";
  }

  /** The data of an event about it. */
  at<const Data extends object>(data: Data): Data {
    return placedAt(this.position, data);
  }

  /** What its choices call another fighter. */
  aimAt({ seat, position }: Fighter): number {
    return seat === this.seat ? -1 - position : 1 + position;
  }

  /** The reverse. */
  aimedAs(aim: number): Fighter | undefined {
    if (aim === 0) return undefined;
    if (aim > 0) return this.foes[aim - 1];
    return -1 - aim === this.position ? this : this.ally;
  }

  isHeardAt(point: HookPoint): boolean {
    return ((this.low & point.low) | (this.high & point.high)) !== 0;
  }

  /** Whether another's move is passing over this holder. */
  isIgnored({ traits }: Holder): boolean {
    const { use } = this.turn;
    if (traits === 0 || use === undefined || use.user === this) return false;
    const isBroken = (traits & TRAIT.breakable) !== 0 && (use.ignores & IGNORE.abilities) !== 0;
    return (
      (isBroken && (this.traits & TRAIT["keeps-ability"]) === 0) ||
      ((traits & TRAIT.decoy) !== 0 && (use.ignores & IGNORE.decoys) !== 0) ||
      ((traits & TRAIT.barrier) !== 0 && (use.ignores & IGNORE.barriers) !== 0)
    );
  }

  holds(holder: Holder): boolean {
    for (const each of this.holders) if (each === holder) return true;
    return false;
  }

  hasTrait(trait: number): boolean {
    return (this.traits & trait) !== 0 && this.holderWith(trait) !== undefined;
  }

  holderWith(trait: number): Holder | undefined {
    if ((this.traits & trait) === 0) return undefined;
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
    const { status, lasting } = this.creature;
    if (status !== null && status.id === id) return status;
    const own = findCondition(this.active.conditions, id) ?? findCondition(lasting, id);
    if (own !== undefined) return own;
    for (const state of this.side.conditions) if (state.id === id && this.isUnder(state)) return state;
    return undefined;
  }

  /** The same, or on the field. */
  conditionAround(id: string): ConditionState | undefined {
    return this.conditionOn(id) ?? findCondition(this.turn.battle.field, id);
  }

  /** Whether a condition of its side bears on it. */
  isUnder({ id, position }: ConditionState): boolean {
    return position === this.position || !this.turn.rules.condition(id).isAtPosition;
  }

  /** Call it when another creature has come in. */
  replace(): void {
    this.active = activeAt(this.side, this.position);
    this.creature = creatureAt(this.side, this.position);
    this.isDown = false;
    this.isArriving = true;
    this.exit = this.freshRises = undefined;
    this.hasFreshFall = false;
  }

  /** Looks up what it holds. Off the field, its ability and item do not work. */
  gather(): void {
    const { rules, battle } = this.turn;
    const { creature, side, active } = this;
    this.#held = 0;
    this.ownLow = this.ownHigh = this.otherLow = this.otherHigh = this.traits = 0;
    this.ability = this.item = undefined;
    const { species } = creature.member.build;
    if (species !== this.species.id) this.species = rules.species(species);
    this.ownTypes = active.types === null ? this.species.types : active.types.map(rules.type);
    if (creature.status !== null) this.#holdCondition(rules.condition(creature.status.id));
    for (const { id } of creature.lasting) this.#holdCondition(rules.condition(id));
    for (const { id } of active.conditions) this.#holdCondition(rules.condition(id));
    for (const state of side.conditions)
      if (this.isUnder(state)) this.#holdCondition(rules.condition(state.id));
    for (const { id } of battle.field) this.#holdCondition(rules.condition(id));
    const tera = creature.tera && rules.type(creature.tera.type);
    this.types = tera && !tera.boostsOnce ? [tera] : this.ownTypes;
    for (const { holder } of this.types) if (holder) this.#hold(holder);
    if (!this.isDown && !this.isBenched) this.#holdAbilityAndItem();
    while (this.holders.length > this.#held) this.holders.pop();
  }

  #holdAbilityAndItem(): void {
    const { rules } = this.turn;
    const { abilityId, creature } = this;
    const item =
      creature.item === null || this.traits & TRAIT["no-item"] ? undefined : rules.item(creature.item);
    const ability = abilityId === null ? undefined : rules.ability(abilityId);
    if (ability !== undefined && this.#works(ability, item)) {
      this.ability = ability;
      this.#hold(ability);
    }
    if (
      item !== undefined &&
      ((this.traits & TRAIT["no-item"]) === 0 || item.holder.traits & TRAIT["always-held"])
    ) {
      this.item = item;
      this.#hold(item.holder);
    }
  }

  #works({ traits }: Holder, item: ItemRule | undefined): boolean {
    if (traits & TRAIT["own-shape"] && this.isTransformed) return false;
    if (traits & TRAIT.fixed) return true;
    if (this.traits & TRAIT["no-ability"]) return false;
    if (!this.turn.areAbilitiesStilled || traits & TRAIT["no-other-abilities"]) return true;
    return ((item?.holder.traits ?? 0) & TRAIT["keeps-ability"]) !== 0;
  }

  #hold(holder: Holder): void {
    this.holders[this.#held++] = holder;
    this.ownLow |= holder.ownLow;
    this.ownHigh |= holder.ownHigh;
    this.otherLow |= holder.otherLow;
    this.otherHigh |= holder.otherHigh;
    this.traits |= holder.traits;
  }

  #holdCondition(rule: ConditionRule): void {
    if (this.turn.isWeatherStilled && rule.kind === "weather") return;
    this.#hold(rule.holder);
    if (rule.changesTypes) this.#changeTypes(rule);
  }

  #changeTypes({ data }: ConditionRule): void {
    const { rules } = this.turn;
    const left = this.ownTypes.filter(({ id }) => id !== data.removes_type && id !== data.adds_type);
    if (data.adds_type !== undefined) left.push(rules.type(data.adds_type));
    const first = rules.content.types.slice(0, 1).map(({ id }) => rules.type(id));
    this.ownTypes = left.length > 0 || data.leaves_no_type ? left : first;
  }
}
