/**
 * Information-set Monte Carlo tree search with decoupled choices. Each iteration plays in one of many positions
 * sampled from the seat's view. The tree is shared by them all, and at each point each side picks by its own results.
 */
import type { BattleRules, Random, SeatKnowledge, Side, Thinking } from "@turnlog/core";
import { type Arm, Bandit } from "./bandit.ts";
import { chanceIn, playOut } from "./play-out.ts";

/** Each sampled position is used this many times, since sampling costs more than an iteration. */
const USES_OF_A_SAMPLE = 16;
/** How often, in percent, the other side is taken to follow its hunch rather than its best results. */
const TRUST = 50;
/** A point of the tree is played out from this often before its choices are told apart. */
const VISITS_AS_LEAF = 8;
const DEEPEST = 6;
const PLAY_OUT_STEPS = 10;
/** The part of a score that goes by the lead, so that a side which cannot win, or cannot lose, still plays its best. */
const LEAD_SHARE = 0.3;
const ITERATIONS_PER_PAUSE = 50;

class Node {
  visits = 0;
  readonly player = new Bandit();
  readonly opponent = new Bandit();
  /** By both sides' choices, and the situation that came of them. */
  readonly children = new Map<number, Node>();
}

/** The choice that does best in at most this many iterations. The view must offer one. */
export function* search<Position, View extends SeatKnowledge>(
  rules: BattleRules<Position, View>,
  view: View,
  iterations: number,
  random: Random,
): Thinking<string> {
  const [only, other] = view.choices;
  if (only === undefined) throw new RangeError("There is nothing to choose.");
  if (other === undefined) return only;
  const root = new Node();
  const arms = view.choices.map((choice) => root[view.seat].armFor(choice));
  const walk = new Walk(rules, view.seat, random);
  const samples: Position[] = [];
  for (let done = 0; done < iterations; done++) {
    const place = done % Math.ceil(iterations / USES_OF_A_SAMPLE);
    const position = samples[place] ?? rules.sample(view, random);
    samples[place] = position;
    walk.descend(root, position, 0);
    if ((done + 1) % ITERATIONS_PER_PAUSE > 0) continue;
    if (isSettled(arms, iterations - done)) break;
    yield;
  }
  return arms.reduce((best, arm) => (arm.tries > best.tries ? arm : best)).choice;
}

/** The most tried choice wins, and no other can catch up with it any more. */
function isSettled(arms: readonly Arm[], iterationsLeft: number): boolean {
  const [most = 0, next = 0] = arms.map(({ tries }) => tries).sort((a, b) => b - a);
  return most - next > iterationsLeft;
}

class Walk<Position> {
  readonly #rules: BattleRules<Position>;
  readonly #seat: Side;
  readonly #random: Random;

  constructor(rules: BattleRules<Position>, seat: Side, random: Random) {
    this.#rules = rules;
    this.#seat = seat;
    this.#random = random;
  }

  /** One iteration from here down. Gives the player's score, as it turned out. */
  descend(node: Node, position: Position, depth: number): number {
    const rules = this.#rules;
    const isLeaf = depth > 0 && (node.visits++ < VISITS_AS_LEAF || depth === DEEPEST);
    if (isLeaf || rules.winner(position) !== undefined)
      return scoreOf(rules, playOut(rules, position, PLAY_OUT_STEPS, this.#random));
    const player = this.#pick(node.player, position, "player");
    const opponent = this.#pick(node.opponent, position, "opponent");
    const next = rules.resolve(
      position,
      { player: player?.choice, opponent: opponent?.choice },
      this.#random,
    ).battle;
    const key =
      (rules.situation(next) * 256 + placeOf(player, node.player)) * 256 + placeOf(opponent, node.opponent);
    let child = node.children.get(key);
    if (child === undefined) {
      child = new Node();
      node.children.set(key, child);
    }
    const score = this.descend(child, next, depth + 1);
    if (player) node.player.credit(player, score);
    if (opponent) node.opponent.credit(opponent, 1 - score);
    return score;
  }

  #pick(bandit: Bandit, position: Position, seat: Side): Arm | undefined {
    const hunch = this.#rules.hunch(position, seat, this.#random);
    if (hunch === undefined) return undefined;
    if (seat !== this.#seat && this.#random.chance(TRUST, 100)) return bandit.armFor(hunch);
    return bandit.pick(this.#rules.choices(position, seat), hunch, this.#random);
  }
}

function placeOf(arm: Arm | undefined, bandit: Bandit): number {
  return arm === undefined ? 0 : bandit.arms.indexOf(arm) + 1;
}

/** From 0 to 1 for the player. */
function scoreOf<Position>(rules: BattleRules<Position>, position: Position): number {
  return (1 - LEAD_SHARE) * chanceIn(rules, position) + (LEAD_SHARE * (1 + rules.lead(position))) / 2;
}
