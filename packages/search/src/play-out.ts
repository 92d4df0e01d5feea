import type { BattleRules, Random } from "@turnlog/core";

/** The player's chance to win after both sides have followed their hunches for this many steps. */
export function playOut<Position>(
  rules: BattleRules<Position>,
  from: Position,
  steps: number,
  random: Random,
): number {
  let position = from;
  for (let step = 0; ; step++) {
    const winner = rules.winner(position);
    if (winner !== undefined) return winner === null ? 0.5 : Number(winner === "player");
    if (step === steps) return rules.outlook(position);
    const chosen = {
      player: rules.hunch(position, "player", random),
      opponent: rules.hunch(position, "opponent", random),
    };
    position = rules.resolve(position, chosen, random).battle;
  }
}
