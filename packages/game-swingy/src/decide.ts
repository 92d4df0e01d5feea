import { checkName, findEntry, NOT_NOW, type Random, type Refusal, refuse, stepsToEdge } from "@turnlog/core";
import type { Command } from "./model/commands.ts";
import type { Content } from "./model/content.ts";
import type { Direction, Event } from "./model/events.ts";
import { evolve } from "./model/evolve.ts";
import { groundAt, isEnemy, UNKNOWN } from "./model/grid.ts";
import { heroNamed, type In, type Journey, ROSTER_LIMIT, type Roster, type State } from "./model/state.ts";
import { equippedStats, rollArtifact } from "./rules/artifacts.ts";
import { rollEnemy } from "./rules/enemies.ts";
import { experienceFor, gainExperience } from "./rules/experience.ts";
import { settleFight } from "./rules/fight.ts";
import { mapSide, middleOf, neighbour } from "./rules/map.ts";

type Decision = readonly Event[] | Refusal;

// Phases are told apart by a switch, not by ts-pattern: verifying a log comes through here for every command.
export function decide(state: State, command: Command, content: Content, random: Random): Decision {
  switch (state.phase) {
    case "at-roster":
      return manageRoster(state.roster, command, content);
    case "naming-hero":
      return command.type === "name-hero" ? nameHero(state.roster, command.name) : NOT_NOW;
    case "choosing-class":
      if (command.type === "cancel-creation") return [{ type: "CreationCancelled", data: {} }];
      return command.type === "choose-class" ? createHero(state.name, command.class, content) : NOT_NOW;
    case "exploring":
      if (command.type !== "move") return NOT_NOW;
      return withMapWon(state, move(state.journey, command.direction, content, random));
    case "facing-enemy":
      if (command.type === "run") return withMapWon(state, run(state, content, random));
      return command.type === "fight" ? withMapWon(state, fight(state, content, random)) : NOT_NOW;
    case "offered-artifact": {
      const data = state.artifact;
      if (command.type === "accept-artifact") return withMapWon(state, [{ type: "ArtifactAccepted", data }]);
      if (command.type === "reject-artifact") return withMapWon(state, [{ type: "ArtifactRejected", data }]);
      return NOT_NOW;
    }
    case "fighting":
      return NOT_NOW;
  }
}

function manageRoster(roster: Roster, command: Command, content: Content): Decision {
  if (command.type === "create-hero") {
    if (roster.heroes.length < ROSTER_LIMIT) return [{ type: "CreationStarted", data: {} }];
    return refuse(`The roster holds at most ${ROSTER_LIMIT} heroes. Remove one first.`);
  }
  if (command.type !== "play-hero" && command.type !== "remove-hero") return NOT_NOW;
  if (roster.heroes.length === 0) return refuse("There is no hero on the roster. Create one first.");
  const hero = heroNamed(roster, command.name);
  if (hero === undefined) return refuse(`There is no hero called "${command.name}".`);
  const { name, level } = hero;
  if (command.type === "remove-hero") return [{ type: "HeroRemoved", data: { name } }];
  const size = mapSide(level, content);
  return [{ type: "MapEntered", data: { hero: name, size, level, ...middleOf(size) } }];
}

function nameHero(roster: Roster, name: string): Decision {
  const namesake = heroNamed(roster, name);
  if (namesake) return refuse(`There is already a hero called "${namesake.name}". Choose another name.`);
  return checkName(name) ?? [{ type: "HeroNamed", data: { name } }];
}

function createHero(name: string, id: string, content: Content): Decision {
  const heroClass = findEntry(content.classes, id);
  if (heroClass === undefined) return refuse(`There is no class called "${id}".`);
  const { attack, defense, hit_points: hitPoints } = heroClass;
  return [{ type: "HeroCreated", data: { name, class: id, stats: { attack, defense, hitPoints } } }];
}

function move(
  { hero, grid, position }: Journey,
  direction: Direction,
  content: Content,
  random: Random,
): Event[] {
  const cell = neighbour(position, direction);
  const known = groundAt(grid, cell);
  const found = known === UNKNOWN ? rollEnemy(hero.level, content, random) : known;
  const moved: Event = { type: "HeroMoved", data: { direction, ...cell } };
  return found !== undefined && isEnemy(found) ? [moved, { type: "EnemyMet", data: found }] : [moved];
}

function run(state: In<"facing-enemy">, content: Content, random: Random): Event[] {
  const back = state.journey.trail.at(-1);
  return back && random.chance(content.encounters.escape_chance, 100)
    ? [{ type: "HeroEscaped", data: back }]
    : [{ type: "EscapeFailed", data: {} }, ...fight(state, content, random)];
}

function fight({ journey: { hero }, enemy }: In<"facing-enemy">, content: Content, random: Random): Event[] {
  const { sums, winner } = settleFight(equippedStats(hero), enemy.stats, content, random);
  const battle: Event[] = [
    { type: "BattleStarted", data: {} },
    { type: "HitsCounted", data: sums },
    { type: "BattleEnded", data: { winner } },
  ];
  if (winner === "opponent") return [...battle, { type: "HeroDied", data: { name: hero.name } }];
  const rewarded = [...battle, ...gainExperience(hero, experienceFor(enemy.level, content), content)];
  const artifact = rollArtifact(hero, enemy.level, content, random);
  return artifact ? [...rewarded, { type: "ArtifactFound", data: artifact }] : rewarded;
}

/** The map is won as soon as the hero stands on its edge with no enemy to face and no artifact to settle. */
function withMapWon(
  state: State & { readonly journey: Journey },
  events: readonly Event[],
): readonly Event[] {
  // No answer takes more than a step, so further in there is no need to look.
  if (stepsToEdge(state.journey.position, state.journey.grid.size) > 1) return events;
  const after = events.reduce<State>(evolve, state);
  if (after.phase !== "exploring") return events;
  const { position, grid, tally } = after.journey;
  return stepsToEdge(position, grid.size) > 0 ? events : [...events, { type: "MapWon", data: tally }];
}
