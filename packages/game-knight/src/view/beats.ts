import { type Beat, nameOf } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import type { Event } from "../model/events.ts";
import { heroOf, type State } from "../model/state.ts";
import { abilityOf } from "../rules/abilities.ts";
import { keysOf } from "../rules/keys.ts";

const TURN_STARTED: Beat = { kind: "turn-started" };

// A switch, because every event of a log comes through here when it is summed up.
export function beats(state: State, { type, data }: Event, content: Content): Beat[] {
  switch (type) {
    case "BattleStarted": {
      const hero = heroOf(state);
      const opponent = nameOf(content.enemies, data.enemy);
      return hero ? [{ kind: "battle-started", player: `${hero.name} L${hero.level}`, opponent }] : [];
    }
    case "AbilityUsed": {
      const move: Beat = { kind: "move", side: data.side, name: abilityOf(data.ability, content).name };
      return data.side === "player" ? [TURN_STARTED, move] : [move];
    }
    case "PotionDrunk":
      return [TURN_STARTED, { kind: "move", side: "player", name: nameOf(content.potions, data.potion) }];
    case "TurnSkipped":
      return data.side === "player" ? [TURN_STARTED] : [];
    case "AttackDodged":
      return [{ kind: "miss", side: data.side }];
    case "DamageDealt":
      return [
        { kind: "hit", side: data.side, damage: data.damage, critical: data.critical, effectiveness: 1 },
      ];
    case "Healed":
      return data.amount > 0 ? [{ kind: "heal", side: data.side, amount: data.amount }] : [];
    case "Fainted":
      // One who is about to rise again is not out of the fight, and must stay on the stage.
      return state.phase === "battling" && state.battle[data.side].conditions.revive > 0
        ? []
        : [{ kind: "faint", side: data.side }];
    case "Revived":
      return [{ kind: "heal", side: data.side, amount: data.hp }];
    case "BattleEnded":
      return [{ kind: "battle-ended", winner: data.winner }];
    case "LevelGained":
      return [{ kind: "level-up", level: data.level }];
    case "KeyDropped":
      return [{ kind: "milestone", text: `Won the ${nameOf(keysOf(content), data.key)}` }];
    case "CastleEntered":
      return [{ kind: "milestone", text: "Entered the castle" }];
    case "GameWon":
      return [{ kind: "milestone", text: "Won the game" }];
    case "HeroDied":
      return [{ kind: "milestone", text: "Died" }];
    default:
      return [];
  }
}
