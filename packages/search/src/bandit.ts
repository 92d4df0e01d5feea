import type { Random } from "@turnlog/core";

/** Both are in standard deviations of the rewards, which lie close together in a battle that is all but decided. */
const EXPLORATION = 1;
const HEAD_START = 0.6;
/** The deviation that is assumed at first, with the weight of one reward. */
const USUAL_DEVIATION = 0.25;
/** More than any tried choice can score. */
const UNTRIED = 100;

/** How one choice has done, for the side that makes it. */
export interface Arm {
  readonly choice: string;
  tries: number;
  reward: number;
  /** How often it was legal. Where the position is partly guessed, that is not every time. */
  offers: number;
}

/** One side's choices at one point of the tree, picked by UCB1 without regard to the other side's. */
export class Bandit {
  readonly arms: Arm[] = [];
  #rewards = 0;
  #mean = 0;
  #squares = USUAL_DEVIATION ** 2;

  credit(arm: Arm, reward: number): void {
    arm.tries++;
    arm.reward += reward;
    const gap = reward - this.#mean;
    this.#mean += gap / ++this.#rewards;
    this.#squares += gap * (reward - this.#mean);
  }

  armFor(choice: string): Arm {
    for (const arm of this.arms) if (arm.choice === choice) return arm;
    const arm = { choice, tries: 0, reward: 0, offers: 0 };
    this.arms.push(arm);
    return arm;
  }

  /** `favourite` is tried first, and gets a head start that fades. */
  pick(choices: readonly string[], favourite: string | undefined, random: Random): Arm | undefined {
    let best: Arm | undefined;
    let highest = Number.NEGATIVE_INFINITY;
    const deviation = Math.sqrt(this.#squares / Math.max(1, this.#rewards));
    for (const choice of choices) {
      const arm = this.armFor(choice);
      const offers = Math.max(++arm.offers, arm.tries);
      const headStart = choice === favourite ? HEAD_START : 0;
      const score =
        arm.tries === 0
          ? UNTRIED + headStart + random.int(0, 99) / 1000
          : arm.reward / arm.tries +
            (deviation * (EXPLORATION * Math.sqrt(Math.log(offers)) + headStart)) / Math.sqrt(arm.tries);
      if (score <= highest) continue;
      best = arm;
      highest = score;
    }
    return best;
  }
}
