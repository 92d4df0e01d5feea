import { BLANK, DIVIDER, type Line, line, nameOf, otherSide, type Side } from "@turnlog/core";
import { match } from "ts-pattern";
import type { Content } from "../content.ts";
import type { BattleEvent, DataOf } from "../events.ts";
import type { Battle, Lineup } from "./battle.ts";
import { TURN_LIMIT } from "./decide.ts";

/** Two duellists may share a name, and with their answers hidden they must still know whose turn it is. */
export function trainerOn(side: Side, lineup: Lineup): string {
  const namesakes = lineup.kind === "duel" && lineup.player.trainer === lineup.opponent.trainer;
  return namesakes ? `${lineup[side].trainer} (player ${side === "player" ? 1 : 2})` : lineup[side].trainer;
}

export function narrateOpening({ player, opponent }: Lineup): Line[] {
  return [
    line(`${opponent.trainer} sent out ${opponent.name.toUpperCase()}!`),
    line(`${player.trainer} sent out ${player.name.toUpperCase()}!`),
    line("Battle Start!", "heading"),
  ];
}

export function narrateBattle(battle: Battle, event: BattleEvent, content: Content): Line[] {
  const { lineup } = battle;
  const used = ({ side, move }: DataOf<"MoveMissed">): Line =>
    line(`${lineup[side].name} used ${nameOf(content.moves, move).toUpperCase()}!`, "strong");
  return match(event)
    .with({ type: "BattleStarted" }, ({ data }) => narrateOpening(data))
    .with({ type: "MoveChosen" }, ({ data }) => (data.side === "player" ? [DIVIDER] : []))
    .with({ type: "MoveMissed" }, ({ data }) => [used(data), line("But it MISSED!", "quiet"), DIVIDER])
    .with({ type: "DamageDealt" }, ({ data }) => [used(data), ...narrateHit(data, lineup), DIVIDER])
    .with({ type: "Fainted" }, ({ data }) => [line(`${lineup[data.side].name} FAINTED!`, "warning"), DIVIDER])
    .with({ type: "BattleEnded" }, ({ data }) => [narrateResult(data.winner, battle)])
    .exhaustive();
}

function narrateHit(
  { side, critical, effectiveness, damage }: DataOf<"DamageDealt">,
  lineup: Lineup,
): Line[] {
  const target = lineup[otherSide(side)].name;
  const lines = critical ? [line("It was a CRITICAL hit!", "warning")] : [];
  if (effectiveness === 0) lines.push(line(`It doesn't affect ${target}!`, "quiet"));
  else if (effectiveness < 1) lines.push(line("It's not very effective...", "quiet"));
  else if (effectiveness > 1) lines.push(line("It's super effective!", "warning"));
  return [
    ...lines,
    line(`And it hit ${target} with ${damage} damage`, side === "player" ? "plain" : "damage"),
  ];
}

function narrateResult(winner: Side | null, { lineup, turns }: Battle): Line {
  if (winner === null) {
    const why = turns >= TURN_LIMIT ? `Nobody has won after ${turns} turns` : "Neither can hurt the other";
    return line(`${why}. It's a DRAW!`, "warning");
  }
  const { name } = lineup[winner];
  if (lineup.kind === "duel") return line(`${trainerOn(winner, lineup)}'s ${name} WINS!`, "good");
  return line(`${name} WINS!`, winner === "player" ? "good" : "bad");
}

export function hpBlocks({ lineup, hp }: Battle): Line[] {
  const block = (side: Side): Line[] => {
    const { name, level, stats } = lineup[side];
    return [
      line(`${trainerOn(side, lineup)}'s ${name} - Level ${level}`, "strong"),
      { ...line(`HP: ${hp[side]}`), gauge: { kind: "hp", value: hp[side], max: stats.hp } },
    ];
  };
  return [BLANK, ...block("player"), ...block("opponent"), BLANK];
}
