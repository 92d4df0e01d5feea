import { type Beat, otherSide, type Side } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import type { Event } from "../model/events.ts";
import { type In, journeyOf, type State } from "../model/state.ts";
import { equippedStats } from "../rules/artifacts.ts";
import { kindOf } from "../rules/enemies.ts";

// A switch, because every event of a log comes through here when it is summed up.
export function beats(state: State, event: Event, content: Content): Beat[] {
  switch (event.type) {
    case "BattleStarted": {
      if (state.phase !== "facing-enemy") return [];
      const { name, level } = state.journey.hero;
      const opponent = `${kindOf(state.enemy, content).name} L${state.enemy.level}`;
      return [{ kind: "battle-started", player: `${name} L${level}`, opponent }];
    }
    case "HitsCounted":
      return [{ kind: "turn-started" }];
    case "BattleEnded":
      return state.phase === "fighting" ? decisiveBlow(state, event.data.winner) : [];
    case "LevelGained":
      return [{ kind: "level-up", level: event.data.level }];
    case "MapWon": {
      const journey = journeyOf(state);
      if (journey === undefined) return [];
      const { size } = journey.grid;
      return [{ kind: "milestone", text: `${journey.hero.name} won a map of ${size} by ${size}` }];
    }
    case "HeroDied":
      return [{ kind: "milestone", text: `${event.data.name} died` }];
    default:
      return [];
  }
}

/** A fight is one sum and no damage carries over, so it counts as one blow that takes all the loser's HP. */
function decisiveBlow({ journey, enemy }: In<"fighting">, winner: Side): Beat[] {
  const { hitPoints } = winner === "player" ? enemy.stats : equippedStats(journey.hero);
  return [
    { kind: "move", side: winner, name: "Attack" },
    { kind: "hit", side: winner, damage: hitPoints, critical: false, effectiveness: 1 },
    { kind: "faint", side: otherSide(winner) },
    { kind: "battle-ended", winner },
  ];
}
