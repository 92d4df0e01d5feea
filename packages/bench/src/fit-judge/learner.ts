import type { Random } from "@turnlog/core";
import { Network } from "@turnlog/search";

/** Adam's usual rates of forgetting. */
const [MOMENTUM, SCALING] = [0.9, 0.999];
const DECAY = 0.01;

/** A network, and the gradient ascent that improves it. */
export class Learner {
  readonly network: Network;
  readonly #gradient: Float64Array;
  readonly #mean: Float64Array;
  readonly #square: Float64Array;
  #steps = 0;

  constructor(inputs: number, units: number, random: Random) {
    const size = units * (inputs + 2);
    this.network = new Network(Array.from({ length: size }, () => random.int(-1000, 1000) / 5000));
    this.#gradient = new Float64Array(size);
    this.#mean = new Float64Array(size);
    this.#square = new Float64Array(size);
  }

  /** Notes that the output for these inputs should rise by this much. */
  push(inputs: readonly number[], amount: number): void {
    const { network } = this;
    const add = (index: number, part: number): void => {
      this.#gradient[index] = (this.#gradient[index] ?? 0) + part;
    };
    for (let unit = 0; unit < network.weights.length; unit += inputs.length + 2) {
      const level = network.levelOf(unit, inputs);
      if (level <= 0) continue;
      const passed = amount * (network.weights[unit + inputs.length + 1] ?? 0);
      for (let input = 0; input < inputs.length; input++) add(unit + input, passed * (inputs[input] ?? 0));
      add(unit + inputs.length, passed);
      add(unit + inputs.length + 1, amount * level);
    }
  }

  /** Moves the weights by all that was noted since the last step. */
  step(rate: number): void {
    const { weights } = this.network;
    const steps = ++this.#steps;
    const corrected = (rate * Math.sqrt(1 - SCALING ** steps)) / (1 - MOMENTUM ** steps);
    for (const [index, slope] of this.#gradient.entries()) {
      const mean = MOMENTUM * (this.#mean[index] ?? 0) + (1 - MOMENTUM) * slope;
      const square = SCALING * (this.#square[index] ?? 0) + (1 - SCALING) * slope * slope;
      this.#mean[index] = mean;
      this.#square[index] = square;
      weights[index] =
        (weights[index] ?? 0) * (1 - rate * DECAY) + (corrected * mean) / (Math.sqrt(square) + 1e-8);
    }
    this.#gradient.fill(0);
  }
}
