/** All that differs between the versions of the rules. A released version never changes. */
export interface Rules {
  /** A battle is drawn once the hero has used this many abilities since either side fell to a new low. */
  readonly stalemateTurns: number;
  /** An enemy that has lost a turn cannot be stunned again until it has had one. */
  readonly waryEnemies: boolean;
}

export const RULES_1: Rules = { stalemateTurns: Number.POSITIVE_INFINITY, waryEnemies: false };
export const RULES_2: Rules = { stalemateTurns: 20, waryEnemies: true };
