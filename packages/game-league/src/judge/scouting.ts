/**
 * What the creatures of one battle can do, alone and to each other. It is found by experiments in a plain position, with no
 * stages or weather, and kept for the battle. So it depends on the two teams alone, and never on what was asked before.
 */

import type { EffectRule, Lineup, Member, MoveRule, Rulebook } from "@turnlog/battle";
import {
  type Attack,
  type Battle,
  type BattleDraft,
  type ConditionState,
  creatureDraftAt,
  type Effects,
  Experiments,
  newBattle,
  newCondition,
  type SideState,
  type Upkeep,
} from "@turnlog/battle";
import type { Side } from "@turnlog/core";

/** The share of its HP that a creature is tried with: room to heal by half, and enough to pay half. */
const EXPERIMENT_HP = 0.51;
/** What an attack counts for if it costs its user's life. */
const SACRIFICE = 0.3;
/** A status that stops every move wears off. */
const LEAST_ACTS = 0.4;
/** What coming in to a status or a lowered stat counts for, in HP. */
const SETBACK = 0.15;
const NO_ATTACK: Attack = { damage: 0, accuracy: 1, priority: 0 };

function meeting(member: Member, foe: Member, hp = EXPERIMENT_HP): BattleDraft {
  const unhurt = ({ build, stats, pp }: Member): Lineup => ({ trainer: "", team: [{ build, stats, pp }] });
  const battle = newBattle({ player: unhurt(member), opponent: unhurt(foe) });
  battle.turn = 2;
  creatureDraftAt(battle.player).hp = Math.ceil(hp * member.stats.hp);
  return battle;
}

/** One creature's moves against another. */
export class Matchup {
  /** By the slot of the move. */
  readonly attacks: readonly Attack[];
  /** The share of the foe's max HP that its best attack takes in a turn. */
  readonly damage: number = 0;
  readonly isPhysical: boolean = true;
  readonly #member: Member;
  readonly #foe: Member;
  readonly #rules: Rulebook;
  readonly #effects: (Effects | undefined)[] = [];

  constructor(experiments: Experiments, seat: Side) {
    const { creature, foe, turn } = experiments.fighter(seat);
    this.#member = creature.brought;
    this.#foe = foe.creature.brought;
    this.#rules = turn.rules;
    const moves = creature.brought.build.moves.map(turn.rules.move);
    this.attacks = moves.map((move) =>
      move.category === "status" ? NO_ATTACK : experiments.attack(seat, move),
    );
    for (const [slot, move] of moves.entries()) {
      const { damage, accuracy } = this.attacks[slot] ?? NO_ATTACK;
      if (damage * accuracy <= this.damage) continue;
      const paced = damage * accuracy * this.paceOf(move);
      if (paced <= this.damage) continue;
      this.damage = paced;
      this.isPhysical = move.category === "physical";
    }
  }

  effectsOf(move: MoveRule): Effects {
    const slot = this.#member.build.moves.indexOf(move.id) + 1;
    const effects =
      this.#effects[slot] ??
      new Experiments(meeting(this.#member, this.#foe), this.#rules).effects("player", move);
    // A move that is not its own is rare, and is tried each time.
    if (slot > 0) this.#effects[slot] = effects;
    return effects;
  }

  /** The share of an attack's damage that counts for each turn of a fight. */
  paceOf(move: MoveRule): number {
    const mayCost = move.hasHooks || move.charge !== undefined || move.effects.some(isCertain);
    if (!mayCost) return 1;
    const { faints, isSlow } = this.effectsOf(move);
    return faints ? SACRIFICE : isSlow ? 0.5 : 1;
  }
}

function isCertain({ chance }: EffectRule): boolean {
  return chance === undefined;
}

export interface Shape extends Upkeep {
  /** Its damage, as a multiple of what it deals when healthy. */
  readonly power: number;
}

export class Scout {
  readonly member: Member;
  /** By the foe's place in its team. */
  readonly against: Matchup[] = [];
  /** The most HP that one of its moves restores, and the most stages that one raises. */
  readonly healing: number = 0;
  readonly boosting: number = 0;
  readonly healthy: Shape;
  readonly #rules: Rulebook;
  readonly #shapes = new Map<string, Shape>();
  readonly #entries = new Map<string, number[]>();

  constructor(member: Member, rules: Rulebook) {
    this.member = member;
    this.#rules = rules;
    const experiments = new Experiments(meeting(member, member), rules);
    for (const move of member.build.moves.map(rules.move)) {
      if (move.category !== "status") continue;
      const { ownHp, own } = experiments.effects("player", move);
      const { attack, special_attack, speed } = own.stages;
      const offense = member.stats.attack > member.stats.special_attack ? attack : special_attack;
      this.healing = Math.max(this.healing, ownHp);
      this.boosting = Math.max(this.boosting, Math.min(3, offense + speed / 2));
    }
    this.healthy = shapeOf(experiments.upkeep()[0], 1);
  }

  shapeWith(status: string | undefined): Shape {
    if (status === undefined) return this.healthy;
    const known = this.#shapes.get(status);
    if (known) return known;
    const { member } = this;
    const rules = this.#rules;
    const [well, ailing] = [meeting(member, member), meeting(member, member)];
    creatureDraftAt(ailing.player).status = newCondition(
      status,
      Math.max(2, rules.condition(status).count.most),
      "opponent",
    );
    const damageIn = (battle: Battle): number => {
      const experiments = new Experiments(battle, rules);
      return member.build.moves.reduce(
        (sum, id) => sum + experiments.attack("player", rules.move(id)).damage,
        0,
      );
    };
    const usual = damageIn(well);
    const shape = shapeOf(
      new Experiments(ailing, rules).upkeep()[0],
      usual > 0 ? damageIn(ailing) / usual : 1,
    );
    this.#shapes.set(status, shape);
    return shape;
  }

  /** The share of its max HP that it pays to come in on a side with these conditions. */
  entryCost(conditions: readonly ConditionState[]): number {
    let cost = 0;
    for (const { id, count } of conditions) {
      const costs = this.#entries.get(id) ?? [];
      if (costs[count] === undefined) {
        costs[count] = this.#tryEntry(newCondition(id, count, "opponent"));
        this.#entries.set(id, costs);
      }
      cost += costs[count];
    }
    return cost;
  }

  #tryEntry(condition: ConditionState): number {
    const battle = meeting(this.member, this.member);
    battle.player.conditions = [condition];
    const { loss, events } = new Experiments(battle, this.#rules).entry();
    const isSetBack = events.some(
      ({ type, data }) =>
        (type === "ConditionStarted" || type === "StageChanged") && data.source.id === condition.id,
    );
    return loss + (isSetBack ? SETBACK : 0);
  }
}

function shapeOf({ speed, acts, gain }: Upkeep, power: number): Shape {
  return { speed, acts: Math.max(LEAST_ACTS, acts), gain, power };
}

/** A scout for each place in each team. */
export interface Scouts {
  readonly player: readonly Scout[];
  readonly opponent: readonly Scout[];
}

/** Enough for the worlds of one search. A WeakMap would hold every one until the next full collection. */
const BATTLES_KEPT = 128;
// Every position of a battle shares its members, so one of them stands for the battle.
const scouted = new Map<Member | undefined, Scouts>();

export function scoutsFor(battle: Battle, rules: Rulebook): Scouts {
  const key = battle.opponent.team[0]?.brought;
  const known = scouted.get(key);
  if (known && isOf(known.player, battle.player) && isOf(known.opponent, battle.opponent)) return known;
  if (scouted.size === BATTLES_KEPT) scouted.clear();
  const scouts = scout(battle, rules);
  scouted.set(key, scouts);
  return scouts;
}

function scout(battle: Battle, rules: Rulebook): Scouts {
  const scoutsOn = ({ team }: SideState): Scout[] => team.map(({ brought }) => new Scout(brought, rules));
  const [player, opponent] = [scoutsOn(battle.player), scoutsOn(battle.opponent)];
  for (const one of player) {
    for (const other of opponent) {
      const experiments = new Experiments(meeting(one.member, other.member, 1), rules);
      one.against.push(new Matchup(experiments, "player"));
      other.against.push(new Matchup(experiments, "opponent"));
    }
  }
  return { player, opponent };
}

function isOf(scouts: readonly Scout[], { team }: SideState): boolean {
  return (
    scouts.length === team.length && scouts.every(({ member }, place) => member === team[place]?.brought)
  );
}
