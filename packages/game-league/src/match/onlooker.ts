/** All that a match shows anybody comes through here, with their own side as `player` and nothing that is hidden. */

import type { Battle, BattleView, ConditionView, SeatView, SideView } from "@turnlog/battle";
import { choosingIn, rulebookOf, viewOf } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { type Beat, type Onlooker, otherSide, type Side } from "@turnlog/core";
import type { Sight } from "../view/parts/sight.ts";

export function viewFor(
  battle: Battle,
  onlooker: Onlooker,
  content: Content,
  choices: readonly string[],
): BattleView | SeatView {
  const view = viewOf(battle, onlooker, rulebookOf(content));
  return onlooker === "spectator"
    ? view
    : { seat: onlooker, choices, choosing: choosingIn(battle, onlooker), ...view };
}

export function sightFor(
  battle: Battle,
  onlooker: Onlooker,
  content: Content,
  choices: readonly string[],
): Sight {
  const view = {
    ...viewOf(battle, onlooker, rulebookOf(content)),
    choices,
    choosing: onlooker === "spectator" ? null : choosingIn(battle, onlooker),
    seat: "player" as const,
  };
  if (onlooker !== "opponent") return { view, content };
  const sides = { player: mirroredSide(view.sides.opponent), opponent: mirroredSide(view.sides.player) };
  return { view: { ...view, field: mirroredConditions(view.field), sides }, content };
}

export function beatFor(beat: Beat, onlooker: Onlooker): Beat {
  const seen = withoutExactHp(beat);
  return onlooker === "opponent" ? mirroredBeat(seen) : seen;
}

/** A log's beats keep the HP beside its share, for statistics. */
function withoutExactHp(beat: Beat): Beat {
  if (!("percent" in beat) || beat.percent === undefined) return beat;
  return beat.kind === "heal" ? { ...beat, amount: beat.percent } : { ...beat, damage: beat.percent };
}

function mirroredBeat(beat: Beat): Beat {
  const mirrored = (side: Side | null): Side | null => side && otherSide(side);
  if (beat.kind === "battle-started") return { ...beat, player: beat.opponent, opponent: beat.player };
  if (beat.kind === "battle-ended") return { ...beat, winner: mirrored(beat.winner) };
  if (beat.kind === "condition") return { ...beat, side: mirrored(beat.side) };
  if ("target" in beat && beat.target) {
    const target = { ...beat.target, side: otherSide(beat.target.side) };
    return { ...beat, side: otherSide(beat.side), target };
  }
  return "side" in beat ? { ...beat, side: otherSide(beat.side) } : beat;
}

function mirroredSide(side: SideView): SideView {
  const team = side.team.map((each) => ({ ...each, conditions: mirroredConditions(each.conditions) }));
  return { ...side, team, conditions: mirroredConditions(side.conditions) };
}

function mirroredConditions(conditions: readonly ConditionView[]): ConditionView[] {
  return conditions.map((condition) => ({ ...condition, by: otherSide(condition.by) }));
}
