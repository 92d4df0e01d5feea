import { decideChoices, lineupOf, parseTeam, rulebookOf, seatView, startBattle } from "@turnlog/battle";
import { diceFor } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";

const { content: bundled } = packsOf("league").pinned;

/** Round figures, so that a test can work out what should happen. */
function species(name, type, [hp, attack, defense, speed]) {
  const base_stats = { hp, attack, defense, special_attack: attack, special_defense: defense, speed };
  const bare = {
    moves: ["tackle"],
    learnset: {},
    teachable: [],
    abilities: [],
    evolves: [],
    catch_rate: 120,
  };
  return { ...bundled.species[0], ...bare, id: name.toLowerCase(), name, types: [type], base_stats };
}

export const content = {
  ...bundled,
  species: [
    species("Plain", "normal", [100, 100, 100, 100]),
    species("Slow", "normal", [100, 100, 100, 20]),
    species("Wall", "normal", [200, 20, 200, 20]),
    species("Brute", "normal", [150, 150, 150, 50]),
    species("Flame", "fire", [80, 100, 80, 60]),
    species("Wave", "water", [80, 100, 80, 100]),
    species("Leaf", "grass", [100, 100, 100, 110]),
  ],
};
export const rules = rulebookOf(content);

/** Each team is a list of `Species: move, move`. `change` may alter the two lineups. */
export function stage(player, opponent, seed = "1", change = (lineups) => lineups) {
  const dice = diceFor(seed);
  const paste = (team) => team.map((each) => each.replace(/: |, /g, "\n- ")).join("\n\n");
  const lineup = (team) => lineupOf("A", parseTeam(paste(team), content), rules);
  const at = ({ battle, events }, step) => ({
    battle,
    events,
    view: (seat = "player") => seatView(battle, seat, rules),
    play: (player, opponent) =>
      at(decideChoices(battle, { player, opponent }, rules, dice.rules(step)), step + 1),
  });
  return at(
    startBattle(change({ player: lineup(player), opponent: lineup(opponent) }), rules, dice.rules(0)),
    1,
  );
}
