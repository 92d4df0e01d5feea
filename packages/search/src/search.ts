/**
 * A race between a seat's choices. In each heat, all that are left are played out in the same guess at the hidden
 * position, against the same reply and with the same dice, so that little but the choice tells them apart. One that has
 * clearly fallen behind drops out.
 */
import {
  type BattleRules,
  type Chosen,
  diceFor,
  otherSide,
  type Random,
  type SeatKnowledge,
  type Side,
  type Thinking,
} from "@turnlog/core";
import { gapBetween, meanOf } from "./estimate.ts";
import { chanceIn, drawChoice } from "./playout.ts";

/** The rounds that are played after the first, before the judge is asked. */
const HORIZON = 2;
/** Quick choices are cruder than the policy's, so they are followed less far. */
const QUICK_HORIZON = 1;
/** A guess at what is hidden costs as much as 20 playouts, but guesses differ more than dice do. */
const PLAYOUTS_PER_GUESS = 25;
const LEAST_GUESSES = 6;
const LEAST_HEATS = 8;
const HEATS_PER_CUT = 4;
/** What the policy's favour is worth after one heat: about the noise of one playout. */
const HEAD_START = 0.08;
/** The part of a score that goes by the lead, so that a side which cannot win, or cannot lose, still plays its best. */
const LEAD_SHARE = 0.1;

interface Runner {
  readonly choice: string;
  readonly scores: number[];
  /** The sum over the heats of its share in the policy. */
  favour: number;
}

/** A guess at the hidden position, with what is the same in every heat that it serves for. */
interface Guess<Position> {
  readonly position: Position;
  readonly choices: readonly string[];
  readonly policy: readonly number[];
  /** Once a plain attacker has chosen. */
  attacked?: Position;
}

/** Nothing if the seat has nothing to decide. */
type Chooser<Position> = (position: Position, seat: Side) => string | undefined;

/**
 * The choice that does best in at most about this many playouts. The view must offer one. Where the policy costs too
 * much to ask at every step, `quickly` chooses for both seats in the rest of a playout.
 */
export function* search<Position, View extends SeatKnowledge>(
  rules: BattleRules<Position, View>,
  view: View,
  budget: number,
  random: Random,
  quickly?: Chooser<Position>,
): Thinking<string> {
  const { seat } = view;
  const other = otherSide(seat);
  let runners: Runner[] = view.choices.map((choice) => ({ choice, scores: [], favour: 0 }));
  const dice = diceFor(String(random.int(0, 2 ** 31)));
  const plainness = rules.plainness(view);
  const guesses: Guess<Position>[] = [];
  const mostGuesses = Math.max(LEAST_GUESSES, Math.ceil(budget / PLAYOUTS_PER_GUESS));
  const byPolicy =
    (whims: Random): Chooser<Position> =>
    (at, side) =>
      drawChoice(rules, at, side, whims);
  /** The round waits for the seat, so no die is rolled. */
  const afterReplies = (at: Position, chooser: Chooser<Position>): Position => {
    const reply = chooser(at, other);
    if (reply === undefined) return at;
    const { battle } = rules.resolve(at, bySeat(other, reply, undefined), random);
    return rules.choices(battle, other).length > 0 ? afterReplies(battle, chooser) : battle;
  };
  for (let [heat, spent] = [0, 0]; spent < budget && runners.length > 1; heat++) {
    const guess = guesses[heat % mostGuesses] ?? guessAt(rules, view, random);
    guesses[heat % mostGuesses] = guess;
    const { position, choices, policy } = guess;
    // A plain attacker stays one for the whole playout.
    const isPlain = random.chance(Math.round(100 * plainness), 100);
    const replier = isPlain ? rules.hardestHit : byPolicy(random);
    const start = (isPlain ? guess.attacked : undefined) ?? afterReplies(position, replier);
    if (isPlain) guess.attacked = start;
    for (const runner of runners) {
      const rolls = dice.rules(heat);
      const own = quickly ?? byPolicy(dice.bot(heat));
      const theirs = isPlain && !quickly ? rules.hardestHit : own;
      let at = rules.resolve(start, bySeat(seat, runner.choice, undefined), rolls).battle;
      for (let left = quickly ? QUICK_HORIZON : HORIZON; rules.winner(at) === undefined; ) {
        if (!rules.isHalfChosen(at) && left-- === 0) break;
        at = rules.resolve(at, bySeat(seat, own(at, seat), theirs(at, other)), rolls).battle;
      }
      runner.scores.push(scoreOf(rules, at, seat));
      runner.favour += policy[choices.indexOf(runner.choice)] ?? 0;
    }
    spent += runners.length;
    if (heat + 1 >= LEAST_HEATS && (heat + 1) % HEATS_PER_CUT === 0) runners = stillInTheRace(runners);
    yield;
  }
  return leaderOf(runners).choice;
}

function guessAt<Position, View extends SeatKnowledge>(
  rules: BattleRules<Position, View>,
  view: View,
  random: Random,
): Guess<Position> {
  const position = rules.sample(view, random);
  return { position, choices: rules.choices(position, view.seat), policy: rules.policy(position, view.seat) };
}

function bySeat(seat: Side, own: string | undefined, other: string | undefined): Chosen {
  return seat === "player" ? { player: own, opponent: other } : { player: other, opponent: own };
}

/** The policy's favourite gets a head start that fades as the noise does. */
function standingOf({ scores, favour }: Runner): number {
  return meanOf(scores) + (HEAD_START * favour) / (scores.length * Math.sqrt(scores.length));
}

function leaderOf(runners: readonly Runner[]): Runner {
  if (runners.length === 0) throw new RangeError("There is nothing to choose.");
  return runners.reduce((best, each) => (standingOf(each) > standingOf(best) ? each : best));
}

function stillInTheRace(runners: readonly Runner[]): Runner[] {
  const leader = leaderOf(runners);
  return runners.filter(
    (each) => standingOf(leader) - standingOf(each) <= gapBetween(leader.scores, each.scores).noise,
  );
}

/** From 0 to 1. */
function scoreOf<Position>(rules: BattleRules<Position>, position: Position, seat: Side): number {
  const score = (1 - LEAD_SHARE) * chanceIn(rules, position) + (LEAD_SHARE * (1 + rules.lead(position))) / 2;
  return seat === "player" ? score : 1 - score;
}
