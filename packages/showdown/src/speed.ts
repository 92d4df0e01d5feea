/** What the benchmark needs to give both engines the same battles. */

import { rulebookOf, type Team } from "@turnlog/battle";
import { type Random, SIDES, type Side } from "@turnlog/core";
import { withShowdownSpecies } from "./dex.ts";
import { loadContent } from "./load.ts";
import { Peer } from "./peer.ts";
import { Scenarios } from "./scenarios.ts";

export interface SpeedTrial {
  /** Six a side, with any of `league-core`'s moves, abilities and items. */
  readonly pairs: readonly Readonly<Record<Side, Team>>[];
  /** A pack with their species, as JSON. */
  readonly pack: string;
  /** Plays a pair in Showdown with random choices, and gives the turns that it took. */
  playInShowdown(teams: Readonly<Record<Side, Team>>, seed: number, random: Random): number;
}

export function speedTrial(count: number): SpeedTrial {
  const content = withShowdownSpecies(loadContent(["league-core"]));
  const [scenarios, rules] = [new Scenarios(content), rulebookOf(content)];
  const pairs = Array.from({ length: count }, (_, number) => scenarios.mixed(`speed ${number}`, 1, 6).teams);
  const used = new Set(
    pairs.flatMap(({ player, opponent }) => [...player, ...opponent]).map(({ species }) => species),
  );
  const species = content.species
    .filter(({ id }) => used.has(id))
    .map(({ id, evolves: _, ...fields }) => [id, fields]);
  return {
    pairs,
    pack: JSON.stringify({ game: "league", extends: ["league-core"], species: Object.fromEntries(species) }),
    playInShowdown(teams, seed, random) {
      const peer = new Peer({ teams }, rules, seed);
      while (!peer.battle.ended) {
        const [player, opponent] = SIDES.map((seat) => peer.choices(seat)).map((all) =>
          all.length > 0 ? random.pick(all) : undefined,
        );
        peer.play({ player: [player], opponent: [opponent] });
      }
      return peer.battle.turn;
    },
  };
}
