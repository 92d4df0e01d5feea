import type { Cell, Side } from "@turnlog/core";
import type { DataOf, Event } from "./events.ts";
import { CLEARED, emptyGrid, type Ground, groundAt, UNKNOWN, VISITED, withGround } from "./grid.ts";
import {
  type Hero,
  heroNamed,
  type In,
  type Journey,
  ROSTER_LIMIT,
  type Roster,
  type State,
} from "./state.ts";

/** Bounded, so that a step costs the same however long the walk. */
const TRAIL_LENGTH = 64;

export function evolve(state: State, event: Event): State {
  const { roster } = state;
  switch (event.type) {
    case "CreationStarted":
      return state.phase === "at-roster" ? { phase: "naming-hero", roster } : state;
    case "HeroNamed":
      return state.phase === "naming-hero"
        ? { phase: "choosing-class", roster, name: event.data.name }
        : state;
    case "CreationCancelled":
      return state.phase === "choosing-class" ? { phase: "at-roster", roster } : state;
    case "HeroCreated": {
      if (state.phase !== "choosing-class" || roster.heroes.length >= ROSTER_LIMIT) return state;
      const hero: Hero = { ...event.data, level: 1, experience: 0, artifacts: {} };
      return atRoster(roster, [...roster.heroes, hero]);
    }
    case "HeroRemoved":
      return state.phase === "at-roster" ? without(roster, event.data.name) : state;
    case "MapEntered":
      return state.phase === "at-roster" ? (onNewMap(roster, event.data) ?? state) : state;
    case "HeroMoved":
      return state.phase === "exploring"
        ? exploring(roster, steppedTo(state.journey, event.data, "forward"))
        : state;
    case "EnemyMet":
      if (state.phase !== "exploring") return state;
      return { phase: "facing-enemy", roster, journey: marked(state.journey, event.data), enemy: event.data };
    case "HeroEscaped":
      if (state.phase !== "facing-enemy") return state;
      return exploring(roster, steppedTo(state.journey, event.data, "back"));
    case "EscapeFailed":
    case "HitsCounted":
      return state;
    case "BattleStarted":
      return state.phase === "facing-enemy" ? fighting(state, null) : state;
    case "BattleEnded":
      return state.phase === "fighting" && state.winner === null ? fighting(state, event.data.winner) : state;
    case "ExperienceGained":
      return state.phase === "fighting" && state.winner === "player"
        ? exploring(roster, afterWin(state.journey, event.data))
        : state;
    case "LevelGained":
      return state.phase === "exploring" ? exploring(roster, withHero(state.journey, event.data)) : state;
    case "ArtifactFound":
      return state.phase === "exploring"
        ? { phase: "offered-artifact", roster, journey: state.journey, artifact: event.data }
        : state;
    case "ArtifactAccepted": {
      if (state.phase !== "offered-artifact") return state;
      const artifacts = { ...state.journey.hero.artifacts, [event.data.kind]: event.data };
      return exploring(roster, withHero(state.journey, { artifacts }));
    }
    case "ArtifactRejected":
      return state.phase === "offered-artifact" ? exploring(roster, state.journey) : state;
    case "MapWon": {
      if (state.phase !== "exploring") return state;
      const { hero } = state.journey;
      return atRoster(
        roster,
        roster.heroes.map((each) => (each.name === hero.name ? hero : each)),
      );
    }
    case "HeroDied":
      return state.phase === "fighting" && state.winner === "opponent"
        ? without(roster, state.journey.hero.name)
        : state;
  }
}

function atRoster(roster: Roster, heroes: readonly Hero[]): State {
  return { phase: "at-roster", roster: { ...roster, heroes } };
}

function without(roster: Roster, name: string): State {
  return atRoster(
    roster,
    roster.heroes.filter((hero) => hero.name !== name),
  );
}

function exploring(roster: Roster, journey: Journey): State {
  return { phase: "exploring", roster, journey };
}

function fighting({ roster, journey, enemy }: In<"facing-enemy" | "fighting">, winner: Side | null): State {
  return { phase: "fighting", roster, journey, enemy, winner };
}

function onNewMap(roster: Roster, { hero: name, size, x, y }: DataOf<"MapEntered">): State | undefined {
  const hero = heroNamed(roster, name);
  if (hero === undefined) return undefined;
  const tally = { steps: 0, wins: 0, escapes: 0, experience: 0 };
  const journey: Journey = { hero, grid: emptyGrid(size), position: { x, y }, trail: [], tally };
  return exploring({ ...roster, mapsEntered: roster.mapsEntered + 1 }, marked(journey, VISITED));
}

// From here on objects are spelled out: a long log is mostly steps, and spreading made folding it far slower.

function steppedTo(journey: Journey, { x, y }: Cell, way: "forward" | "back"): Journey {
  const { hero, grid } = journey;
  const { steps, wins, escapes, experience } = journey.tally;
  const position = { x, y };
  const trail = journey.trail.slice(1 - TRAIL_LENGTH);
  trail.push(journey.position);
  return {
    hero,
    grid: groundAt(grid, position) === UNKNOWN ? withGround(grid, position, VISITED) : grid,
    position,
    trail,
    tally:
      way === "forward"
        ? { steps: steps + 1, wins, escapes, experience }
        : { steps, wins, escapes: escapes + 1, experience },
  };
}

function afterWin(journey: Journey, { amount, total }: DataOf<"ExperienceGained">): Journey {
  const { hero, grid, position, trail } = withHero(marked(journey, CLEARED), { experience: total });
  const { steps, wins, escapes, experience } = journey.tally;
  return {
    hero,
    grid,
    position,
    trail,
    tally: { steps, wins: wins + 1, escapes, experience: experience + amount },
  };
}

function marked({ hero, grid, position, trail, tally }: Journey, ground: Ground): Journey {
  return { hero, grid: withGround(grid, position, ground), position, trail, tally };
}

function withHero({ hero, grid, position, trail, tally }: Journey, change: Partial<Hero>): Journey {
  return { hero: { ...hero, ...change }, grid, position, trail, tally };
}
