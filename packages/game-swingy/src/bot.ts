import { type Random, stepsToEdge } from "@turnlog/core";
import type { Command } from "./model/commands.ts";
import type { Content } from "./model/content.ts";
import type { Direction, Enemy } from "./model/events.ts";
import { groundAt, UNKNOWN } from "./model/grid.ts";
import { heroNamed, type Journey, type Roster, type State } from "./model/state.ts";
import { bonusOf, equippedStats } from "./rules/artifacts.ts";
import { winChance } from "./rules/fight.ts";
import { DIRECTIONS, neighbour } from "./rules/map.ts";

const HERO_NAMES = ["Bramble", "Corin", "Hazel", "Isolde", "Osric", "Tansy"];
const ODDS_WORTH_TAKING = 0.95;
const MOST_ESCAPES = 50;

export function bot(state: State, content: Content, random: Random): Command {
  switch (state.phase) {
    case "at-roster": {
      const [best] = state.roster.heroes.toSorted((a, b) => b.level - a.level);
      return best ? { type: "play-hero", name: best.name } : { type: "create-hero" };
    }
    case "naming-hero":
      return { type: "name-hero", name: freeName(state.roster, random.pick(HERO_NAMES)) };
    case "choosing-class":
      return { type: "choose-class", class: random.pick(content.classes).id };
    case "exploring":
      return { type: "move", direction: random.pick(bestDirections(state.journey)) };
    case "facing-enemy":
    case "fighting":
      return { type: worthFighting(state.journey, state.enemy, content) ? "fight" : "run" };
    case "offered-artifact": {
      const better = state.artifact.bonus > bonusOf(state.journey.hero, state.artifact.kind);
      return { type: better ? "accept-artifact" : "reject-artifact" };
    }
  }
}

function freeName(roster: Roster, wanted: string): string {
  let name = wanted;
  for (let number = 2; heroNamed(roster, name); number++) name = `${wanted} ${number}`;
  return name;
}

/** New ground, nearest to an edge. With none in reach any way will do, so that enemies cannot fence it in. */
function bestDirections({ grid, position }: Journey): readonly Direction[] {
  const fresh = DIRECTIONS.filter((direction) => groundAt(grid, neighbour(position, direction)) === UNKNOWN);
  if (fresh.length === 0) return DIRECTIONS;
  const stepsLeft = (direction: Direction): number => stepsToEdge(neighbour(position, direction), grid.size);
  const fewest = Math.min(...fresh.map(stepsLeft));
  return fresh.filter((direction) => stepsLeft(direction) === fewest);
}

/** Where running always works it could run for ever, so after enough escapes it stands its ground. */
function worthFighting({ hero, tally }: Journey, enemy: Enemy, content: Content): boolean {
  return (
    winChance(equippedStats(hero), enemy.stats, content) >= ODDS_WORTH_TAKING || tally.escapes >= MOST_ESCAPES
  );
}
