import type { BattleRules, Random } from "@turnlog/core";

/** Where the battle stands once both sides have followed their hunches for this many steps, or to its end. */
export function playOut<Position>(
  rules: BattleRules<Position>,
  from: Position,
  steps: number,
  random: Random,
): Position {
  let position = from;
  for (let step = 0; step < steps && rules.winner(position) === undefined; step++) {
    const chosen = {
      player: rules.hunch(position, "player", random),
      opponent: rules.hunch(position, "opponent", random),
    };
    position = rules.resolve(position, chosen, random).battle;
  }
  return position;
}

/** The player's chance to win. A draw is half. */
export function chanceIn<Position>(rules: BattleRules<Position>, position: Position): number {
  const winner = rules.winner(position);
  if (winner === undefined) return rules.outlook(position);
  return winner === null ? 0.5 : Number(winner === "player");
}
