import type { BattleRules, Chosen, Random, Side } from "@turnlog/core";

const GRAIN = 1 << 20;

/**
 * A choice drawn by the policy, unless it is `given`, or nothing if the seat has none to make. It always takes one roll,
 * so that playouts which are compared stay in step.
 */
export function drawChoice<Position>(
  rules: BattleRules<Position>,
  position: Position,
  seat: Side,
  random: Random,
  given?: string,
): string | undefined {
  const roll = random.int(0, GRAIN - 1) / GRAIN;
  if (given !== undefined) return given;
  const choices = rules.choices(position, seat);
  return choices.length < 2 ? choices[0] : choices[drawIndex(rules.policy(position, seat), roll)];
}

/** The index that a roll from 0 to 1 lands on. */
export function drawIndex(chances: readonly number[], roll: number): number {
  let [sum, last] = [0, 0];
  for (const [index, chance] of chances.entries()) {
    sum += chance;
    if (roll < sum) return index;
    if (chance > 0) last = index;
  }
  return last;
}

export function drawChoices<Position>(
  rules: BattleRules<Position>,
  position: Position,
  random: Random,
): Chosen {
  return {
    player: drawChoice(rules, position, "player", random),
    opponent: drawChoice(rules, position, "opponent", random),
  };
}

/** The player's chance to win. A draw is half. */
export function chanceIn<Position>(rules: BattleRules<Position>, position: Position): number {
  const winner = rules.winner(position);
  if (winner === undefined) return rules.winChance(position);
  return winner === null ? 0.5 : Number(winner === "player");
}
