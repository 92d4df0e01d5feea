import { type Beat, findEntry, nameOf } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import type { Combatant, DataOf, Event } from "../model/events.ts";
import type { State } from "../model/state.ts";
import { moveName } from "./move-name.ts";
import { badgeOf } from "./sheet.ts";

// A switch, because every event of a log comes through here when it is summed up.
export function beats(state: State, event: Event, content: Content): Beat[] {
  switch (event.type) {
    case "BattleStarted":
      return [
        {
          kind: "battle-started",
          player: describeCombatant(event.data.player),
          opponent: describeCombatant(event.data.opponent),
        },
      ];
    case "MoveChosen":
      return event.data.side === "player" ? [{ kind: "turn-started" }] : [];
    case "MoveMissed":
      return [moveBeat(event.data, content), { kind: "miss", side: event.data.side }];
    case "DamageDealt": {
      const { side, damage, critical, effectiveness } = event.data;
      return [moveBeat(event.data, content), { kind: "hit", side, damage, critical, effectiveness }];
    }
    case "Fainted":
      return [{ kind: "faint", side: event.data.side }];
    case "BattleEnded": {
      const { winner } = event.data;
      if (state.phase !== "duelling" || winner === null) return [{ kind: "battle-ended", winner }];
      return [{ kind: "battle-ended", winner, victor: describeCombatant(state.battle.lineup[winner]) }];
    }
    case "LevelGained":
      return [{ kind: "level-up", level: event.data.level }];
    case "Evolved":
      return [{ kind: "milestone", text: `Evolved into ${nameOf(content.species, event.data.into)}` }];
    case "MoveLearned":
      return [{ kind: "milestone", text: `Learned ${moveName(event.data.move, content)}` }];
    case "LeaderBeaten":
      return [{ kind: "milestone", text: `Beat ${nameOf(content.leaders, event.data.leader)}` }];
    case "GameWon":
      return [{ kind: "milestone", text: "Won the game" }];
    default:
      return [];
  }
}

function describeCombatant({ trainer, name, level }: Combatant): string {
  return `${trainer}'s ${name} L${level}`;
}

function moveBeat({ side, move }: DataOf<"MoveMissed">, content: Content): Beat {
  const found = findEntry(content.moves, move);
  return {
    kind: "move",
    side,
    name: moveName(move, content),
    badge: found && badgeOf(found.type, content),
  };
}
