/** One choice against its alternatives: in hindsight, by the win chance, and by what its player could know. */
import { type Mark, type MoveChance, markFor, type Side } from "@turnlog/core";
import { type Estimate, type Estimator, gapBetween, meanOf, type Outcomes } from "./estimate.ts";

/** Every choice gets this share of the playouts, and the best few others get them all. */
const FIRST_LOOK = 1 / 6;
const RIVALS = 2;
/** Guessing at what is hidden costs more than a playout, so there are fewer guesses. */
const GUESSES = 1 / 3;
/** Two positions have some fifty choices between them. */
const LISTED_OF_EACH = 3;
const SEVERITY: Readonly<Record<Mark, number>> = { inaccuracy: 1, mistake: 2, blunder: 3 };

export interface ChoiceReview {
  readonly moves: readonly MoveChance[];
  readonly chosen: MoveChance;
  readonly best: MoveChance;
  readonly mark: Mark | null;
  readonly hindsight: string | null;
}

export interface Decision {
  readonly seat: Side;
  readonly choice: string;
  readonly choices: readonly string[];
  label(choice: string): string;
}

/** A choice's playouts, made as they are asked for. */
function playoutsOf(
  play: (choice: string, index: number) => number,
): (choice: string, count: number) => Outcomes {
  const made = new Map<string, number[]>();
  return (choice, count) => {
    const outcomes = made.get(choice) ?? [];
    made.set(choice, outcomes);
    while (outcomes.length < Math.max(2, count)) outcomes.push(play(choice, outcomes.length));
    return outcomes;
  };
}

export function reviewChoice(
  estimator: Estimator<unknown>,
  decision: Decision,
  samples: number,
): ChoiceReview {
  const { seat, choice, choices, label } = decision;
  const truly = playoutsOf((each, index) => estimator.after({ [seat]: [each] }, index).chance);
  const asKnown = playoutsOf((each, index) => estimator.asKnown(each, index));
  const played = truly(choice, samples);
  const chosen = { move: choice, name: label(choice), chance: meanOf(played) };
  const gainBy = (other: string, share: number): Estimate =>
    gapBetween(truly(other, share * samples), played);
  const knownGainBy = (other: string, share: number): Estimate =>
    gapBetween(asKnown(other, share * GUESSES * samples), asKnown(choice, share * GUESSES * samples));

  const others = choices.filter((each) => each !== choice);
  const leading = (gain: (other: string) => Estimate, count: number): string[] =>
    others
      .map((other) => ({ other, ...gain(other) }))
      .filter(({ mean, noise }) => mean + noise > 0)
      .sort((a, b) => b.mean - a.mean)
      .slice(0, count)
      .map(({ other }) => other);
  const [bet] = leading((other) => knownGainBy(other, FIRST_LOOK / GUESSES / 2), 1);
  const rivals = [
    ...new Set([...leading((other) => gainBy(other, FIRST_LOOK), RIVALS), ...(bet ? [bet] : [])]),
  ];
  for (const rival of rivals) truly(rival, samples);

  const moveOf = (move: string): MoveChance => {
    const chance = Math.min(1, Math.max(0, chosen.chance + gainBy(move, FIRST_LOOK).mean));
    return move === choice ? chosen : { move, name: label(move), chance };
  };
  const moves = choices.map(moveOf);
  const cases = rivals.map((rival) => {
    const [gain, glimpse] = [gainBy(rival, 1), knownGainBy(rival, 0)];
    const known = markOf(gain) || markFor(glimpse.mean) ? knownGainBy(rival, 1) : glimpse;
    return { better: moveOf(rival), gain, known, blame: Math.min(proven(gain), proven(known)) };
  });
  const [worst] = cases.toSorted((a, b) => b.blame - a.blame);
  const mark = markFor(worst?.blame ?? 0);
  const top = moves.reduce((most, each) => (each.chance > most.chance ? each : most), chosen);
  if (mark && worst) {
    const isDearer = isSerious(worst.gain) && markOf(worst.gain) !== mark;
    const hindsight = isDearer ? "It cost more than you could have known." : null;
    return { moves, chosen, best: worst.better, mark, hindsight };
  }
  const unseen = cases.find(({ gain }) => isSerious(gain))?.better;
  const safer = cases.find(({ known }) => isSerious(known))?.better;
  const hindsight = unseen
    ? `In hindsight "${unseen.name}" was better, but nothing that you could see made that clear.`
    : safer && `By what you could see "${safer.name}" was the better bet, but this did no harm.`;
  return { moves, chosen, best: top, mark: null, hindsight: hindsight ?? null };
}

/**
 * A round of several choices as one. An alternative stands for making it instead, and choosing well from there on. The
 * round has the mark of its worst choice.
 */
export function asOneChoice(reviews: readonly ChoiceReview[]): ChoiceReview {
  const [first, last] = [reviews[0], reviews.at(-1)];
  if (first === undefined || last === undefined) throw new RangeError("The side chose nothing there.");
  if (first === last) return first;
  const made = reviews.map((review) => review.chosen);
  const chosen = { move: listOf(made, "move"), name: listOf(made, "name"), chance: last.chosen.chance };
  const instead = (other: MoveChance, part: number): MoveChance => {
    const choices = [...made.slice(0, part), other];
    return { ...other, move: listOf(choices, "move") };
  };
  const others = reviews.flatMap(({ moves, best }, part) => {
    const leading = moves.toSorted((a, b) => b.chance - a.chance).slice(0, LISTED_OF_EACH);
    return [...new Map([...leading, best].map((each) => [each.move, each])).values()]
      .filter(({ move }) => move !== made[part]?.move)
      .map((other) => instead(other, part));
  });
  const severity = ({ mark }: ChoiceReview): number => (mark ? SEVERITY[mark] : 0);
  const worst = reviews.reduce((most, each) => (severity(each) > severity(most) ? each : most));
  const top = others.reduce((most, each) => (each.chance > most.chance ? each : most), chosen);
  return {
    moves: [chosen, ...others],
    chosen,
    best: worst.mark ? instead(worst.best, reviews.indexOf(worst)) : top,
    mark: worst.mark,
    hindsight: worst.mark ? worst.hindsight : (reviews.find(({ hindsight }) => hindsight)?.hindsight ?? null),
  };
}

function listOf(choices: readonly MoveChance[], key: "move" | "name"): string {
  return choices.map((each) => each[key]).join(", ");
}

/** A gap counts only if it is beyond the noise. */
function proven({ mean, noise }: Estimate): number {
  return mean > noise ? mean : 0;
}

function markOf(gap: Estimate): Mark | null {
  return markFor(proven(gap));
}

function isSerious(gap: Estimate): boolean {
  const mark = markOf(gap);
  return mark === "mistake" || mark === "blunder";
}
