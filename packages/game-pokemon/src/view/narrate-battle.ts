import { BLANK, DIVIDER, held, type Line, line, otherSide, type Side } from "@turnlog/core";
import { match } from "ts-pattern";
import type { Battle, Lineup } from "../model/battle.ts";
import type { Content } from "../model/content.ts";
import type { BattleEvent, DataOf } from "../model/events.ts";
import { TURN_LIMIT } from "../rules/turn.ts";
import { moveName } from "./move-name.ts";
import { typeLine } from "./sheet.ts";

/** Two trainers may share a name, and it must still be clear whose turn it is and whose creature fainted. */
export function trainerOn(side: Side, lineup: Lineup): string {
  const { trainer } = lineup[side];
  if (lineup.player.trainer !== lineup.opponent.trainer) return trainer;
  if (lineup.kind === "duel") return `${trainer} (player ${side === "player" ? 1 : 2})`;
  return side === "player" ? trainer : `${trainer} (opponent)`;
}

/** Says whose it is when the two have one name. */
function creatureOn(side: Side, lineup: Lineup): string {
  const { player, opponent } = lineup;
  return player.name.toUpperCase() === opponent.name.toUpperCase()
    ? withOwner(side, lineup)
    : lineup[side].name;
}

function withOwner(side: Side, lineup: Lineup): string {
  return `${trainerOn(side, lineup)}'s ${lineup[side].name}`;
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
    line(`${creatureOn(side, lineup)} used ${moveName(move, content).toUpperCase()}!`, "strong");
  return match(event)
    .with({ type: "BattleStarted" }, ({ data }) => narrateOpening(data))
    .with({ type: "MoveChosen" }, ({ data }) => (data.side === "player" ? [DIVIDER] : []))
    .with({ type: "MoveMissed" }, ({ data }) => [used(data), line("But it MISSED!", "quiet"), DIVIDER])
    .with({ type: "DamageDealt" }, ({ data }) => [used(data), ...narrateHit(data, lineup), DIVIDER])
    .with({ type: "Fainted" }, ({ data }) => [
      line(`${creatureOn(data.side, lineup)} FAINTED!`, "warning"),
      DIVIDER,
    ])
    .with({ type: "BattleEnded" }, ({ data }) => held(narrateResult(data.winner, battle)))
    .exhaustive();
}

function narrateHit(
  { side, critical, effectiveness, damage }: DataOf<"DamageDealt">,
  lineup: Lineup,
): Line[] {
  const target = creatureOn(otherSide(side), lineup);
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
  if (lineup.kind === "duel") return line(`${withOwner(winner, lineup)} WINS!`, "good");
  return line(`${creatureOn(winner, lineup)} WINS!`, winner === "player" ? "good" : "bad");
}

export function hpBlocks({ lineup, hp }: Battle, content: Content): Line[] {
  const block = (side: Side): Line[] => {
    const { species, level, stats } = lineup[side];
    return [
      line(`${withOwner(side, lineup)} - Level ${level}`, "strong"),
      { ...line(`HP: ${hp[side]}`), gauge: { kind: "hp", value: hp[side], max: stats.hp } },
      ...(side === "opponent" || lineup.kind === "duel" ? [typeLine(species, content)] : []),
    ];
  };
  return [BLANK, ...block("player"), ...block("opponent"), BLANK];
}
