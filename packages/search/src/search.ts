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
/** Guessing at what is hidden costs far more than a playout, so each guess serves for several heats. */
const PLAYOUTS_PER_GUESS = 50;
const LEAST_GUESSES = 6;
const LEAST_HEATS = 8;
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

/** The choice that does best in at most about this many playouts. The view must offer one. */
export function* search<Position, View extends SeatKnowledge>(
  rules: BattleRules<Position, View>,
  view: View,
  budget: number,
  random: Random,
): Thinking<string> {
  const { seat } = view;
  let runners: Runner[] = view.choices.map((choice) => ({ choice, scores: [], favour: 0 }));
  const dice = diceFor(String(random.int(0, 2 ** 31)));
  const plainness = rules.plainness(view);
  const guesses: Position[] = [];
  const mostGuesses = Math.max(LEAST_GUESSES, Math.ceil(budget / PLAYOUTS_PER_GUESS));
  for (let [heat, spent] = [0, 0]; spent < budget && runners.length > 1; heat++) {
    const position = guesses[heat % mostGuesses] ?? rules.sample(view, random);
    guesses[heat % mostGuesses] = position;
    // A plain attacker stays one for the whole playout.
    const isPlain = random.chance(Math.round(100 * plainness), 100);
    const replyIn = (at: Position, whims: Random): string | undefined =>
      isPlain ? rules.hardestHit(at, otherSide(seat)) : drawChoice(rules, at, otherSide(seat), whims);
    const reply = replyIn(position, random);
    const [choices, policy] = [rules.choices(position, seat), rules.policy(position, seat)];
    for (const runner of runners) {
      const [rolls, whims] = [dice.rules(heat), dice.bot(heat)];
      let at = rules.resolve(position, bySeat(seat, runner.choice, reply), rolls).battle;
      for (let left = HORIZON; rules.winner(at) === undefined; ) {
        if (!rules.isHalfChosen(at) && left-- === 0) break;
        at = rules.resolve(
          at,
          bySeat(seat, drawChoice(rules, at, seat, whims), replyIn(at, whims)),
          rolls,
        ).battle;
      }
      runner.scores.push(scoreOf(rules, at, seat));
      runner.favour += policy[choices.indexOf(runner.choice)] ?? 0;
    }
    spent += runners.length;
    if (heat + 1 >= LEAST_HEATS) runners = stillInTheRace(runners);
    yield;
  }
  return leaderOf(runners).choice;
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
