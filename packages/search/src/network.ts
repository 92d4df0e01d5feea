/**
 * A small neural network, for judging positions and choices. It uses only arithmetic that is exact to the last bit in
 * every JavaScript engine, as `Math.exp` is not, so that a seed gives a bot the same choices everywhere.
 */

/** One hidden layer of rectified units, and one output. */
export class Network {
  /** For each unit: a weight for each input, its bias, and its weight in the output. */
  readonly weights: Float64Array;

  constructor(weights: readonly number[]) {
    this.weights = Float64Array.from(weights);
  }

  output(inputs: readonly number[]): number {
    const { weights } = this;
    let output = 0;
    for (let unit = 0; unit < weights.length; unit += inputs.length + 2) {
      const level = this.levelOf(unit, inputs);
      if (level > 0) output += level * (weights[unit + inputs.length + 1] ?? 0);
    }
    return output;
  }

  /** How strongly the inputs drive the unit whose weights start at this index. */
  levelOf(unit: number, inputs: readonly number[]): number {
    const { weights } = this;
    let level = weights[unit + inputs.length] ?? 0;
    for (let input = 0; input < inputs.length; input++)
      level += (weights[unit + input] ?? 0) * (inputs[input] ?? 0);
    return level;
  }
}

const SQUARINGS = 12;

/** For a power of 0 or less. It is within 1% down to -9, below which the result hardly matters. */
function exp(power: number): number {
  let result = Math.max(0, 1 + power / 2 ** SQUARINGS);
  for (let left = SQUARINGS; left > 0; left--) result *= result;
  return result;
}

/** The chance that these log-odds stand for. */
export function sigmoid(logOdds: number): number {
  const lesser = exp(-Math.abs(logOdds));
  return (logOdds < 0 ? lesser : 1) / (1 + lesser);
}

/** Chances that add up to 1, and grow with the scores. */
export function softmax(scores: readonly number[]): number[] {
  let [highest, sum] = [Number.NEGATIVE_INFINITY, 0];
  for (const score of scores) highest = Math.max(highest, score);
  const shares = scores.map((score) => exp(score - highest));
  for (const share of shares) sum += share;
  return shares.map((share) => share / sum);
}
