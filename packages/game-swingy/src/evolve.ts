import type { Cell } from "@turnlog/core";
import type { DataOf, Event } from "./events.ts";
import { CLEARED, emptyGrid, type Ground, groundAt, UNKNOWN, VISITED, withGround } from "./grid.ts";
import { type Hero, heroNamed, type Journey, type Roster, type State } from "./state.ts";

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
      if (state.phase !== "choosing-class") return state;
      const hero: Hero = { ...event.data, level: 1, experience: 0, artifacts: {} };
      return atRoster(roster, [...roster.heroes, hero]);
    }
    case "HeroRemoved":
      return state.phase === "at-roster" ? without(roster, event.data.name) : state;
    case "MapEntered":
      return state.phase === "at-roster" ? (onNewMap(roster, event.data) ?? state) : state;
    case "HeroMoved": {
      if (state.phase !== "exploring") return state;
      const journey = counted(steppedTo(state.journey, event.data), "steps", 1);
      const known = groundAt(journey.grid, journey.position) !== UNKNOWN;
      return exploring(roster, known ? journey : marked(journey, VISITED));
    }
    case "EnemyMet":
      if (state.phase !== "exploring") return state;
      return { phase: "facing-enemy", roster, journey: marked(state.journey, event.data), enemy: event.data };
    case "HeroEscaped":
      if (state.phase !== "facing-enemy") return state;
      return exploring(roster, counted(steppedTo(state.journey, event.data), "escapes", 1));
    case "EscapeFailed":
    case "HitsCounted":
      return state;
    case "BattleStarted":
      return state.phase === "facing-enemy" ? { ...state, phase: "fighting", winner: null } : state;
    case "BattleEnded":
      return state.phase === "fighting" ? { ...state, winner: event.data.winner } : state;
    case "ExperienceGained": {
      if (state.phase !== "fighting") return state;
      const journey = counted(counted(state.journey, "wins", 1), "experience", event.data.amount);
      return exploring(roster, withHero(marked(journey, CLEARED), { experience: event.data.total }));
    }
    case "LevelGained":
      return state.phase === "exploring" ? exploring(roster, withHero(state.journey, event.data)) : state;
    case "ArtifactFound":
      return state.phase === "exploring"
        ? { ...state, phase: "offered-artifact", artifact: event.data }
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
      return state.phase === "fighting" ? without(roster, state.journey.hero.name) : state;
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

function onNewMap(roster: Roster, { hero: name, size, x, y }: DataOf<"MapEntered">): State | undefined {
  const hero = heroNamed(roster, name);
  if (hero === undefined) return undefined;
  const tally = { steps: 0, wins: 0, escapes: 0, experience: 0 };
  const journey: Journey = { hero, grid: emptyGrid(size), position: { x, y }, trail: [], tally };
  return exploring({ ...roster, mapsEntered: roster.mapsEntered + 1 }, marked(journey, VISITED));
}

function steppedTo(journey: Journey, { x, y }: Cell): Journey {
  return {
    ...journey,
    position: { x, y },
    trail: [...journey.trail.slice(1 - TRAIL_LENGTH), journey.position],
  };
}

function marked(journey: Journey, ground: Ground): Journey {
  return { ...journey, grid: withGround(journey.grid, journey.position, ground) };
}

function counted(journey: Journey, what: keyof Journey["tally"], amount: number): Journey {
  return { ...journey, tally: { ...journey.tally, [what]: journey.tally[what] + amount } };
}

function withHero(journey: Journey, change: Partial<Hero>): Journey {
  return { ...journey, hero: { ...journey.hero, ...change } };
}
