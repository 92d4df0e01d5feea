/** A position in figures: who would beat whom, and how hard the two that are out can hit. HP is in shares of max HP. */

import type { MoveRule, Rulebook } from "@turnlog/battle";
import {
  type Active,
  type Attack,
  activeAt,
  type Battle,
  Experiments,
  isInPreview,
  NO_STAGES,
  type Pairing,
  positionOf,
  type SideState,
  type Stages,
  sideOf,
  type Upkeep,
  usableMoves,
} from "@turnlog/battle";
import type { Side } from "@turnlog/core";
import { type Matchup, type Scout, type Shape, scoutsFor } from "./scouting.ts";

/** Less than this in a turn is no way to win a fight. */
const LEAST_WEAR = 0.02;
/** How far a damage roll can lie from its mean. */
const ROLL = 0.08;

/** A creature that can still fight. */
export class Contender {
  readonly place: number;
  readonly scout: Scout;
  readonly shape: Shape;
  readonly stages: Stages;
  /** On the bench, what it will have once it has come in. */
  readonly hp: number;
  readonly speed: number;
  readonly isAiling: boolean;
  readonly entryCost: number;
  /** The share of the other team that it would beat, one against one. */
  wins = 0;
  /** How surely some creature of the other team would beat it. */
  answer = 0;

  /** It stands at some position. */
  readonly isOut: boolean;

  constructor(side: SideState, place: number, scout: Scout) {
    const active = side.actives[positionOf(side, place)];
    const isOut = active !== undefined;
    this.isOut = isOut;
    const { hp = 0, status } = side.team[place] ?? {};
    this.place = place;
    this.scout = scout;
    this.shape = scout.shapeWith(status?.id);
    this.stages = active?.stages ?? NO_STAGES;
    this.entryCost = isOut ? 0 : scout.entryCost(side.conditions);
    this.hp = Math.max(LEAST_WEAR, hp / scout.member.stats.hp - this.entryCost);
    this.speed = this.shape.speed * factorAt(this.stages.speed);
    this.isAiling = status != null;
  }

  matchupWith(foe: Contender): Matchup {
    const matchup = this.scout.against[foe.place];
    if (matchup === undefined) throw new RangeError("A creature's foe is not in the other team.");
    return matchup;
  }

  /** How its stages and status, and the foe's stages, multiply its damage. */
  edgeOver({ stages }: Contender, isPhysical: boolean): number {
    const own = this.stages;
    if (own === stages) return this.shape.power;
    const offense = factorAt(isPhysical ? own.attack : own.special_attack);
    return (this.shape.power * offense) / factorAt(isPhysical ? stages.defense : stages.special_defense);
  }

  /** What the foe loses in each turn of a fight between the two. */
  wearOn(foe: Contender): number {
    const { damage, isPhysical } = this.matchupWith(foe);
    return Math.max(LEAST_WEAR, damage * this.edgeOver(foe, isPhysical) * this.shape.acts - foe.shape.gain);
  }

  /** From -1 to 1: how much sooner it would knock the foe out than be knocked out, if it had this much HP. */
  marginOver(foe: Contender, hp = this.hp): number {
    return marginOf(foe.hp / this.wearOn(foe), hp / foe.wearOn(this), Math.sign(this.speed - foe.speed));
  }
}

function factorAt(stage: number): number {
  return stage >= 0 ? (2 + stage) / 2 : 2 / (2 - stage);
}

function marginOf(turnsToWin: number, turnsToLose: number, order: number): number {
  const [winning, losing] = [Math.ceil(turnsToWin), Math.max(1, Math.ceil(turnsToLose))];
  return (losing - winning + order / 2) / (losing + winning);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The chance to win a fight with this margin. */
function winWith(margin: number): number {
  return clamp(0.5 + 2 * margin, 0, 1);
}

export function knockoutChance({ damage, accuracy }: Attack, hp: number): number {
  return accuracy * clamp(0.5 + (damage / hp - 1) / (2 * ROLL), 0, 1);
}

/** One side of a battle, with the creature at one of its positions. */
export class SideAssessment {
  readonly seat: Side;
  readonly side: SideState;
  readonly position: number;
  readonly active: Active;
  readonly team: Contender[] = [];
  foe: SideAssessment = this;
  /** The creature that is out, or the one that had best replace it. */
  out: Contender;
  upkeep: Upkeep;
  moves: readonly MoveRule[] = [];
  attacks: readonly Attack[] = [];
  /** Of its hardest attack on the foe that is out: the slot, and the damage in a turn. */
  hardest = 0;
  damage = 0;
  /** Its best chance to knock that foe out in this turn, and to do so before the foe can move. */
  knockout = 0;
  quickKnockout = 0;
  /** 1 if it moves first, -1 if last, and 0 at a tie. */
  order = 0;
  margin = 0;
  /** The mean margin of all its creatures over all the foe's. */
  teamMargin = 0;
  /** What its team can deal before it falls. */
  strength = 0;

  constructor(battle: Battle, seat: Side, position: number, scouts: readonly Scout[]) {
    const side = sideOf(battle, seat);
    this.seat = seat;
    this.side = side;
    this.position = position;
    this.active = activeAt(side, position);
    const { index, request } = this.active;
    const isWipedOut = side.order.every((place) => side.team[place]?.hp === 0);
    const isPreview = isInPreview(battle);
    let out: Contender | undefined;
    for (const [place, scout] of scouts.entries()) {
      // A hook can take the last HP of a creature that is yet to be declared fainted.
      const isInPlay = place === index && (request === "action" || isWipedOut);
      if ((side.team[place]?.hp === 0 && !isInPlay) || !(isPreview || side.order.includes(place))) continue;
      const contender = new Contender(side, place, scout);
      this.team.push(contender);
      if (place === index || out === undefined) out = contender;
    }
    if (out === undefined) throw new RangeError("A side that is beaten cannot be assessed.");
    this.out = out;
    this.upkeep = out.shape;
  }

  get isReplacing(): boolean {
    return this.active.pause === "leaving" || this.active.pause === "passing";
  }

  pickReplacement(): void {
    let most = Number.NEGATIVE_INFINITY;
    for (const each of this.team) {
      const margin = each.isOut ? most : each.marginOver(this.foe.out);
      if (margin > most) [this.out, most] = [each, margin];
    }
  }

  /** By the real rules if both are out, and else by what was scouted. */
  measureAttacks(experiments: Experiments | undefined, rules: Rulebook): void {
    const { out, foe, seat } = this;
    const matchup = out.matchupWith(foe.out);
    this.moves = experiments
      ? usableMoves(this.side, this.position, rules)
      : out.scout.member.build.moves.map(rules.move);
    this.attacks = this.moves.map((move, slot) => {
      if (experiments) return experiments.attack(seat, move);
      const { damage = 0, accuracy = 0, priority = 0 } = matchup.attacks[slot] ?? {};
      return { damage: damage * out.edgeOver(foe.out, move.category === "physical"), accuracy, priority };
    });
    for (const [slot, move] of this.moves.entries()) {
      const attack = this.attacks[slot];
      if (attack === undefined || attack.damage === 0) continue;
      const pace = matchup.paceOf(move);
      const damage = attack.damage * attack.accuracy * pace;
      if (damage > this.damage) [this.hardest, this.damage] = [slot, damage];
      const knockout = knockoutChance(attack, foe.out.hp) * pace * this.upkeep.acts;
      this.knockout = Math.max(this.knockout, knockout);
      this.quickKnockout = Math.max(this.quickKnockout, knockout * this.firstWith(attack));
    }
  }

  /** Its chance to move first with this attack, against a plain one. */
  firstWith({ priority }: Attack): number {
    return (1 + (Math.sign(priority) || this.order)) / 2;
  }

  turnsToWin(): number {
    const { foe, out, damage, upkeep } = this;
    const acts = (upkeep.acts + out.shape.acts) / 2;
    return foe.out.hp / Math.max(LEAST_WEAR, damage * acts - foe.upkeep.gain);
  }
}

/** A battle that is not over, as a fight between two of its creatures with their teams behind them. */
export class Assessment {
  readonly battle: Battle;
  readonly rules: Rulebook;
  readonly experiments: Experiments;
  readonly player: SideAssessment;
  readonly opponent: SideAssessment;

  constructor(battle: Battle, rules: Rulebook, pairing: Pairing) {
    const scouts = scoutsFor(battle, rules);
    const player = new SideAssessment(battle, "player", pairing.player, scouts.player);
    const opponent = new SideAssessment(battle, "opponent", pairing.opponent, scouts.opponent);
    [player.foe, opponent.foe] = [opponent, player];
    this.battle = battle;
    this.rules = rules;
    this.experiments = new Experiments(battle, rules, pairing);
    this.player = player;
    this.opponent = opponent;
    compareTeams(player, opponent);

    const areOut = !player.isReplacing && !opponent.isReplacing;
    for (const side of [player, opponent]) if (side.isReplacing) side.pickReplacement();
    if (areOut) [player.upkeep, opponent.upkeep] = this.experiments.upkeep();
    player.order = Math.sign(
      areOut ? player.upkeep.speed - opponent.upkeep.speed : player.out.speed - opponent.out.speed,
    );
    opponent.order = -player.order;
    for (const side of [player, opponent]) side.measureAttacks(areOut ? this.experiments : undefined, rules);
    player.margin = marginOf(player.turnsToWin(), opponent.turnsToWin(), player.order);
    opponent.margin = -player.margin;
  }
}

function compareTeams(player: SideAssessment, opponent: SideAssessment): void {
  const [ours, theirs] = [player.team.length, opponent.team.length];
  for (const one of player.team) {
    for (const other of opponent.team) {
      const [dealt, taken] = [one.wearOn(other), other.wearOn(one)];
      const order = Math.sign(one.speed - other.speed);
      const margin = marginOf(other.hp / dealt, one.hp / taken, order);
      const win = winWith(margin);
      one.wins += win / theirs;
      other.wins += (1 - win) / ours;
      one.answer = Math.max(one.answer, 1 - win);
      other.answer = Math.max(other.answer, win);
      player.teamMargin += margin / (ours * theirs);
      player.strength += dealtBeforeFalling(one.hp / taken, order, dealt) / theirs;
      opponent.strength += dealtBeforeFalling(other.hp / dealt, -order, taken) / ours;
    }
  }
  opponent.teamMargin = -player.teamMargin;
}

/** In whole foes. One creature seldom gets to beat more than three. */
function dealtBeforeFalling(turnsToLose: number, order: number, wear: number): number {
  const blows = Math.ceil(turnsToLose) - (1 - order) * 0.45;
  return Math.min(3, blows * Math.min(1, wear));
}
