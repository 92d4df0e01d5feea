import type { Battle, Lineup } from "@turnlog/battle";
import { activeAt, awaitsLeads, goesUnseen, isDoubles, positionOf } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { isWorldEvent } from "@turnlog/campaign";
import { type Beat, countOf, findEntry, nameOf, type Onlooker, type Spot } from "@turnlog/core";
import type { Event } from "../model/events.ts";
import { battleIn, campaignIn, type State } from "../model/state.ts";
import { changeInPercent } from "./battle/hp-change.ts";
import { nameOfSource } from "./battle/sources.ts";
import { toldCondition, typeBadges, typeName, viewerOf } from "./parts/sight.ts";
import { aimedFrom, newcomerName, seemingAt, spotOf } from "./parts/spots.ts";
import { statLabel } from "./parts/tags.ts";
import { worldBeats } from "./world/beats.ts";

export function beats(
  state: State,
  event: Event,
  content: Content,
  viewer: Onlooker = viewerOf(state),
): Beat[] {
  if (event.type === "BattleStarted") {
    return [
      { kind: "battle-started", player: titleOf(event.data.player), opponent: titleOf(event.data.opponent) },
    ];
  }
  if (isWorldEvent(event)) {
    const campaign = campaignIn(state);
    return campaign ? worldBeats(campaign, event, content) : [];
  }
  const battle = battleIn(state);
  return battle ? battleBeats(battle, event, content, viewer) : [];
}

function titleOf({ trainer, team, wild }: Lineup): string {
  return wild ? trainer : `${trainer} (${countOf(team.length, "creature")})`;
}

function battleBeats(battle: Battle, { type, data }: Event, content: Content, viewer: Onlooker): Beat[] {
  const at = ({ side, position }: Spot): Spot => spotOf(side, position);
  const attack = (by: Spot, target: Spot): Spot & { target?: Spot } =>
    isDoubles(battle) ? { ...at(by), target } : { side: by.side };
  const change = (spot: Spot, name: string): Beat[] => [{ kind: "change", ...at(spot), name }];
  switch (type) {
    case "TurnStarted":
      return [{ kind: "turn-started" }];
    case "SwitchedIn": {
      const name = newcomerName(battle, data, viewer);
      // The first to come in are part of the battle's start.
      return name === undefined || awaitsLeads(battle) ? [] : [{ kind: "switch", ...at(data), name }];
    }
    case "MoveUsed": {
      const move = findEntry(content.moves, data.move);
      const badge = move && typeBadges([move.type], content)[0];
      return [{ kind: "move", ...at(data), name: move?.name ?? data.move, badge }];
    }
    case "MoveMissed":
      return [{ kind: "miss", ...attack(data, aimedFrom(data, data.target)) }];
    case "MoveFailed":
      return data.reason === "immune" ? [harmlessHit(attack(data, aimedFrom(data, data.target)), 0)] : [];
    case "DecoyHit": {
      const target = spotOf(data.target, data.position);
      return [harmlessHit(attack(userOf(data.source.id, target, battle), target), 1)];
    }
    case "DamageDealt": {
      const { source, damage, hpLeft, hit, by } = data;
      const target = spotOf(data.target, data.position);
      const percent = changeInPercent(battle, target, hpLeft, viewer)?.by;
      if (hit === null)
        return [
          { kind: "hurt", ...target, damage, percent, cause: nameOfSource(source, content) ?? "Other" },
        ];
      const { critical, effectiveness } = hit;
      return [
        { kind: "hit", ...attack(aimedFrom(target, by), target), damage, percent, critical, effectiveness },
      ];
    }
    case "Healed": {
      const { side, position, source, amount, hpLeft } = data;
      if (side !== viewer && goesUnseen(source, battle, side, content, position)) return [];
      return [
        { kind: "heal", ...at(data), amount, percent: changeInPercent(battle, data, hpLeft, viewer)?.by },
      ];
    }
    case "StageChanged":
      return data.by === 0 ? [] : [{ kind: "stage", ...at(data), stat: statLabel(data.stat), by: data.by }];
    case "ConditionStarted":
    case "ConditionEnded": {
      const name = toldCondition(data.condition, content)?.name;
      const holder = data.side === null ? { side: null } : spotOf(data.side, data.position);
      return name ? [{ kind: "condition", ...holder, name, starts: type === "ConditionStarted" }] : [];
    }
    case "Terastallized":
      return change(data, `Tera ${typeName(data.type, content)}`);
    case "FormChanged":
    case "Transformed": {
      const isDisguised = seemingAt(battle, data, viewer) !== seemingAt(battle, data, data.side);
      return isDisguised ? [] : change(data, nameOf(content.species, data.species));
    }
    case "Unmasked":
      return change(data, "Unmasked");
    case "PositionsSwapped":
      return [0, 1].flatMap((position) => change({ ...data, position }, "Swapped"));
    case "Revived":
      return change(data, "Revival");
    case "MedicineUsed": {
      const { side, index, health } = data;
      const amount = health.hp - (battle[side].team[index]?.hp ?? health.hp);
      const patient = spotOf(side, positionOf(battle[side], index));
      // The stage shows only who is out.
      if (amount <= 0 || patient.position === -1) return [];
      return [
        {
          kind: "heal",
          ...patient,
          amount,
          percent: changeInPercent(battle, patient, health.hp, viewer)?.by,
        },
      ];
    }
    case "BallThrown": {
      const { side, item, shakes, caught } = data;
      return [{ kind: "catch", side, name: nameOf(content.items, item), shakes, caught }];
    }
    case "FleeTried":
      return [{ kind: "flee", ...data }];
    case "Fainted":
      return [{ kind: "faint", ...at(data) }];
    case "BattleEnded": {
      const victor = viewer === "spectator" && data.winner && { victor: battle[data.winner].trainer };
      return [{ kind: "battle-ended", ...data, ...victor }];
    }
    default:
      return [];
  }
}

function harmlessHit(attack: Spot & { target?: Spot }, effectiveness: number): Beat {
  return { kind: "hit", ...attack, damage: 0, critical: false, effectiveness };
}

/** A hit on a decoy does not record its attacker, who has just used that move. */
function userOf(move: string, target: Spot, battle: Battle): Spot {
  const others = [1, 2, (target.position ?? 0) - 2].map((aim) => aimedFrom(target, aim));
  const hasUsedIt = ({ side, position }: Spot): boolean => {
    const { lastMove, chosen } = activeAt(battle[side], position);
    return lastMove === move && chosen === null;
  };
  return (isDoubles(battle) && others.find(hasUsedIt)) || aimedFrom(target);
}
