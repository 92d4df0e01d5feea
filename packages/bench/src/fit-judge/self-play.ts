/**
 * The judge plays itself. Its win chance learns from how each battle went on, by TD(λ). Its policy learns from the win
 * chance one step after each choice, by a gradient that also rewards variety. It is run from a bundle, for speed.
 */

import {
  type Battle,
  choicesOf,
  decideChoices,
  lineupOf,
  type Rulebook,
  rulebookOf,
  startBattle,
  TEAM_SIZE,
  type Team,
} from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { type Dice, diceFor, type Random, SIDES, type Side } from "@turnlog/core";
import { Judge, type Networks, winnerOf } from "@turnlog/game-league";
import { drawIndex, sigmoid, softmax } from "@turnlog/search";
import { learnset, mixed, trained } from "../subjects/team-kinds.ts";
import { Learner } from "./learner.ts";

const UNITS = { position: 20, move: 14, switch: 8 };
const FIRST_RATE = 0.005;
const BATTLES_PER_STEP = 12;
const REPORTS = 20;
const LAMBDA = 0.75;
/** One choice in this many is a lesson for the policy. */
const LESSON_ODDS = 10;
/** In log-odds: a choice that is worse by this much is made about a third as often. */
const TEMPERATURE = 0.06;
/** The log-odds that a finished battle counts for. */
const DECIDED = 5;
/** A battle that is still going by then is left, so that nothing is learned from stalling. */
const MOST_STEPS = 120;

export interface FitProgress {
  readonly played: number;
  /** The mean squared error of the win chance against the result, since the last report. */
  readonly loss: number;
  readonly weights: Readonly<Record<keyof Networks, number[]>>;
}

export function* fit(content: Content, battles: number): Generator<FitProgress> {
  const trainer = new Trainer(rulebookOf(content), diceFor("fitting the judge"));
  let errors: number[] = [];
  for (let played = 1; played <= battles; played++) {
    errors.push(...trainer.play(played));
    if (played % BATTLES_PER_STEP === 0) trainer.step(FIRST_RATE * (1.02 - played / battles));
    if (played % Math.ceil(battles / REPORTS) > 0 && played < battles) continue;
    yield {
      played,
      loss: errors.reduce((sum, each) => sum + each) / errors.length,
      weights: trainer.weights,
    };
    errors = [];
  }
}

/** Mostly six a side at one level, and else as a campaign has it: small teams, and levels that differ. */
function opening(rules: Rulebook, random: Random): Battle {
  const kind = random.pick([trained, trained, learnset, mixed, mixed]);
  const isUneven = random.chance(1, 4);
  const level = isUneven ? random.int(8, 50) : random.pick([50, 100]);
  const team = (): Team =>
    isUneven
      ? kind(rules, level + random.int(-3, 3), random).slice(0, random.int(1, TEAM_SIZE))
      : kind(rules, level, random);
  const lineups = { player: lineupOf("", team(), rules), opponent: lineupOf("", team(), rules) };
  return startBattle(lineups, rules, random).battle;
}

class Trainer {
  readonly #rules: Rulebook;
  readonly #dice: Dice;
  readonly #learners: Readonly<Record<keyof Networks, Learner>>;
  readonly #judge: Judge;
  #lessons = 0;

  constructor(rules: Rulebook, dice: Dice) {
    const random = dice.bot(0);
    const team = lineupOf("", trained(rules, 100, random), rules);
    const { battle } = startBattle({ player: team, opponent: team }, rules, random);
    const sample = new Judge(rules);
    const candidates = sample.candidates(battle, "player");
    const position = new Learner(sample.featuresOf(battle)[0].length, UNITS.position, random);
    const move = new Learner(candidates[0]?.features.length ?? 0, UNITS.move, random);
    const change = new Learner(candidates.at(-1)?.features.length ?? 0, UNITS.switch, random);
    this.#rules = rules;
    this.#dice = dice;
    this.#learners = { position, move, switch: change };
    this.#judge = new Judge(rules, {
      position: position.network,
      move: move.network,
      switch: change.network,
    });
  }

  get weights(): FitProgress["weights"] {
    const rounded = (name: keyof Networks): number[] =>
      Array.from(this.#learners[name].network.weights, (weight) => Number(weight.toFixed(3)));
    return { position: rounded("position"), move: rounded("move"), switch: rounded("switch") };
  }

  step(rate: number): void {
    for (const learner of Object.values(this.#learners)) learner.step(rate);
  }

  /** Learns from one battle. Gives the squared error of each of its win chances. */
  play(number: number): number[] {
    const [rules, judge, random] = [this.#rules, this.#judge, this.#dice.bot(number)];
    const visited: { features: [number[], number[]]; chance: number }[] = [];
    let battle = opening(rules, random);
    while (battle.result === null && visited.length < MOST_STEPS) {
      visited.push({ features: judge.featuresOf(battle), chance: sigmoid(judge.logOdds(battle)) });
      const draw = (seat: Side): string | undefined =>
        choicesOf(battle, seat, rules)[drawIndex(judge.policy(battle, seat), random.int(0, 999_999) / 1e6)];
      const chosen = { player: draw("player"), opponent: draw("opponent") };
      for (const seat of SIDES)
        if (chosen[seat] && random.chance(1, LESSON_ODDS)) this.#teach(battle, seat, chosen);
      battle = decideChoices(battle, chosen, rules, random).battle;
    }
    const result = sigmoid(battle.result === null ? judge.logOdds(battle) : 100 * this.#logOdds(battle));
    let target = result;
    for (const { features, chance } of visited.toReversed()) {
      this.#learners.position.push(features[0], target - chance);
      this.#learners.position.push(features[1], chance - target);
      target = LAMBDA * target + (1 - LAMBDA) * chance;
    }
    return visited.map(({ chance }) => (chance - result) ** 2);
  }

  /** Tries each of the seat's choices against what the other side chose, all with the same dice. */
  #teach(battle: Battle, seat: Side, chosen: Readonly<Record<Side, string | undefined>>): void {
    const candidates = this.#judge.candidates(battle, seat);
    if (candidates.length < 2) return;
    const lesson = this.#lessons++;
    const chances = softmax(candidates.map(({ network, features }) => network.output(features)));
    const worths = candidates.map(({ choice }, index) => {
      const next = decideChoices(
        battle,
        { ...chosen, [seat]: choice },
        this.#rules,
        this.#dice.rules(lesson),
      );
      const variety = -TEMPERATURE * Math.log(Math.max(1e-9, chances[index] ?? 0));
      return (seat === "player" ? 1 : -1) * this.#logOdds(next.battle) + variety;
    });
    const mean = worths.reduce((sum, worth, index) => sum + worth * (chances[index] ?? 0), 0);
    for (const [index, { network, features }] of candidates.entries()) {
      const learner = network === this.#learners.move.network ? this.#learners.move : this.#learners.switch;
      learner.push(features, (chances[index] ?? 0) * ((worths[index] ?? 0) - mean));
    }
  }

  #logOdds(battle: Battle): number {
    const winner = winnerOf(battle);
    if (winner === undefined) return Math.max(-DECIDED, Math.min(DECIDED, this.#judge.logOdds(battle)));
    return winner === null ? 0 : winner === "player" ? DECIDED : -DECIDED;
  }
}
