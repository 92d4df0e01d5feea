/** The peer: Pokémon Showdown's simulator, playing the classic pack's species with their moves. */
import { Battle, type PokemonSet, toID } from "@pkmn/sim";
import { diceFor } from "@turnlog/core";

/** The first generation has no Pursuit, so Spearow has another move of the same power. */
const MOVES: Readonly<Record<string, string[]>> = {
  Bulbasaur: ["tackle", "vinewhip"],
  Charmander: ["scratch", "ember"],
  Squirtle: ["tackle", "bubble"],
  Rattata: ["tackle", "quickattack"],
  Spearow: ["peck", "gust"],
  Pikachu: ["thundershock", "quickattack"],
  Onix: ["tackle", "rockthrow"],
};
const SPECIES = Object.keys(MOVES);

/** Plays battles with random moves, the same ones every time, and returns each one's winner and length. */
export function playOnPkmnSim(battles: number, level: number): string[] {
  const random = diceFor("pkmn").rules(0);
  return Array.from({ length: battles }, (_, number) => {
    const first = random.pick(SPECIES);
    const second = random.pick(SPECIES.filter((species) => species !== first));
    const battle = new Battle({
      formatid: toID("gen1customgame"),
      seed: `1,2,3,${number}`,
      p1: { name: "first", team: [setOf(first, level)] },
      p2: { name: "second", team: [setOf(second, level)] },
    });
    while (!battle.ended) battle.makeChoices(`move ${random.int(1, 2)}`, `move ${random.int(1, 2)}`);
    return `${battle.winner} ${battle.turn}`;
  });
}

function setOf(species: string, level: number): PokemonSet {
  const each = (value: number): PokemonSet["ivs"] => ({
    hp: value,
    atk: value,
    def: value,
    spa: value,
    spd: value,
    spe: value,
  });
  const moves = MOVES[species] ?? [];
  return {
    name: species,
    species,
    level,
    moves,
    ivs: each(16),
    evs: each(0),
    item: "",
    ability: "",
    nature: "",
    gender: "",
  };
}
