import { entry, type Random, type RoundRobinArena, type Side } from "@turnlog/core";
import { evolveBattle, openBattle } from "./model/battle.ts";
import type { Content } from "./model/content.ts";
import type { Combatant } from "./model/events.ts";
import { makeCreature, sendOut } from "./rules/creature.ts";
import { strongestMove } from "./rules/damage.ts";
import { playTurn, startBattle } from "./rules/turn.ts";
import { typeNames } from "./view/sheet.ts";

export const arena: RoundRobinArena<Content> = {
  kind: "round-robin",
  table: "species",
  entrants: (content) =>
    content.species.map(({ id, name, evolves }) => ({
      id,
      name,
      badges: typeNames(id, content),
      canGrow: evolves !== undefined,
    })),

  play(bout, content, dice, number) {
    const random = dice.rules(number);
    const enter = (side: Side): Combatant =>
      sendOut(side, makeCreature(entry(content.species, bout[side]), bout.level, random), content);
    const lineup = { kind: "duel", player: enter("player"), opponent: enter("opponent") } as const;
    const choose = bout.policy === "greedy" ? strongestMove : anyMove(random);
    const { player, opponent } = lineup;

    let battle = startBattle(lineup, content).reduce(evolveBattle, openBattle(lineup));
    while (battle.outcome === "undecided") {
      const chosen = {
        player: choose(player, opponent, content),
        opponent: choose(opponent, player, content),
      };
      battle = playTurn(battle, chosen, content, random).reduce(evolveBattle, battle);
    }
    return { winner: battle.outcome === "draw" ? null : battle.outcome, turns: battle.turns };
  },
};

function anyMove(random: Random): typeof strongestMove {
  return (attacker) => random.pick(attacker.moves);
}
