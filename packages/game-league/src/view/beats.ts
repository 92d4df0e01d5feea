import type { Battle, DataOf, Lineup } from "@turnlog/battle";
import { activeAt, goesUnseen } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { isWorldEvent } from "@turnlog/campaign";
import { type Beat, countOf, findEntry, nameOf, type Onlooker, otherSide, type Side } from "@turnlog/core";
import type { Event } from "../events.ts";
import { battleIn, campaignIn, type State } from "../state.ts";
import { changeInPercent } from "./hp-change.ts";
import { toldCondition, typeBadges, viewerOf } from "./sight.ts";
import { nameOfSource } from "./sources.ts";
import { statLabel } from "./tags.ts";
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
  switch (type) {
    case "TurnStarted":
      return [{ kind: "turn-started" }];
    case "SwitchedIn": {
      const { team, seen } = battle[data.side];
      const name = team[data.index]?.member.build.name;
      // The first to come in is part of the battle's start.
      return name === undefined || seen.length === 0 ? [] : [{ kind: "switch", side: data.side, name }];
    }
    case "MoveUsed": {
      const move = findEntry(content.moves, data.move);
      const badge = move && typeBadges([move.type], content)[0];
      return [{ kind: "move", side: data.side, name: move?.name ?? data.move, badge }];
    }
    case "MoveMissed":
      return [{ kind: "miss", side: data.side }];
    case "MoveFailed":
      return data.reason === "immune" ? [harmlessHit(data.side, 0)] : [];
    case "DecoyHit":
      return [harmlessHit(otherSide(data.target), 1)];
    case "DamageDealt":
      return [damageBeat(battle, data, content, viewer)];
    case "Healed":
      if (data.side !== viewer && goesUnseen(data.source, battle, data.side, content)) return [];
      return [
        {
          kind: "heal",
          side: data.side,
          amount: data.amount,
          percent: changeInPercent(battle, data.side, data.hpLeft, viewer)?.by,
        },
      ];
    case "StageChanged":
      return data.by === 0
        ? []
        : [{ kind: "stage", side: data.side, stat: statLabel(data.stat), by: data.by }];
    case "ConditionStarted":
    case "ConditionEnded": {
      const name = toldCondition(data.condition, content)?.name;
      return name ? [{ kind: "condition", side: data.side, name, starts: type === "ConditionStarted" }] : [];
    }
    case "MedicineUsed": {
      const { side, index, health } = data;
      const amount = health.hp - (battle[side].team[index]?.hp ?? health.hp);
      // The stage shows only who is out.
      if (amount <= 0 || index !== activeAt(battle[side]).index) return [];
      return [{ kind: "heal", side, amount, percent: changeInPercent(battle, side, health.hp, viewer)?.by }];
    }
    case "BallThrown": {
      const { side, item, shakes, caught } = data;
      return [{ kind: "catch", side, name: nameOf(content.items, item), shakes, caught }];
    }
    case "FleeTried":
      return [{ kind: "flee", ...data }];
    case "Fainted":
      return [{ kind: "faint", side: data.side }];
    case "BattleEnded": {
      const victor = viewer === "spectator" && data.winner && { victor: battle[data.winner].trainer };
      return [{ kind: "battle-ended", ...data, ...victor }];
    }
    default:
      return [];
  }
}

function harmlessHit(side: Side, effectiveness: number): Beat {
  return { kind: "hit", side, damage: 0, critical: false, effectiveness };
}

function damageBeat(
  battle: Battle,
  { target, source, damage, hpLeft, hit }: DataOf<"DamageDealt">,
  content: Content,
  viewer: Onlooker,
): Beat {
  const percent = changeInPercent(battle, target, hpLeft, viewer)?.by;
  if (hit === null)
    return { kind: "hurt", side: target, damage, percent, cause: nameOfSource(source, content) ?? "Other" };
  const { critical, effectiveness } = hit;
  return { kind: "hit", side: otherSide(target), damage, percent, critical, effectiveness };
}
