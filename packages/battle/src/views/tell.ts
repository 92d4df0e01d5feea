/** The one place that decides what an onlooker is told of events: what is done in the open, and how their view changes. */
import { type Onlooker, otherSide, type Side } from "@turnlog/core";
import type { Rulebook } from "../engine/rules.ts";
import { TRAIT } from "../engine/traits.ts";
import type { BattleEvent, Source } from "../state/events.ts";
import { evolveBattle } from "../state/evolve.ts";
import type { Battle, Creature } from "../state/state.ts";
import { creatureView } from "./creature-view.ts";
import { changesOf, differencesBetween, subjectAt } from "./differences.ts";
import { goesUnseen } from "./discretion.ts";
import { withLeadsOut } from "./opening.ts";
import type { Cause, SeatEvent, Subject } from "./seat-event.ts";
import type { BattleView, CreatureView } from "./seat-view.ts";
import { viewOf } from "./view.ts";

/** These change nothing that an event could tell. */
const SILENT: ReadonlySet<BattleEvent["type"]> = new Set([
  "MoveChosen",
  "SwitchChosen",
  "ChoicesLimited",
  "HasteChanged",
  "SwitchRequested",
]);

interface Moment {
  /** As it was before the event. */
  readonly battle: Battle;
  readonly before: BattleView;
  readonly after: BattleView;
  readonly rules: Rulebook;
}

interface Place {
  readonly side: Side;
  readonly position?: number | undefined;
}

/** `start` is the battle before the first of the events. */
export function eventsFor(
  onlooker: Onlooker,
  start: Battle,
  events: readonly BattleEvent[],
  rules: Rulebook,
): SeatEvent[] {
  const lookAt = rememberingBench();
  const look = (at: Battle): BattleView => viewOf(withLeadsOut(at, rules), onlooker, rules, lookAt);
  const told: SeatEvent[] = [];
  let battle = start;
  let before: BattleView | undefined;
  for (const event of events) {
    const next = evolveBattle(battle, event);
    if (!SILENT.has(event.type)) {
      before ??= look(battle);
      const after = look(next);
      told.push(...tell(event, { battle, before, after, rules }));
      before = after;
    }
    battle = next;
  }
  return told;
}

/** Most events leave the bench as it was. Only its conditions' turns go stale, and no event tells of those. */
function rememberingBench(): typeof creatureView {
  const views = { own: new Map<Creature, CreatureView>(), other: new Map<Creature, CreatureView>() };
  return (side, index, position, lens) => {
    const creature = side.team[index];
    if (creature === undefined || position >= 0 || side.impressions.length > 0)
      return creatureView(side, index, position, lens);
    const known = lens.isOwn ? views.own : views.other;
    const view = known.get(creature) ?? creatureView(side, index, position, lens);
    known.set(creature, view);
    return view;
  };
}

function tell(event: BattleEvent, moment: Moment): SeatEvent[] {
  const { before, after } = moment;
  const changes = (cause: Cause | null = null): SeatEvent[] => differencesBetween(before, after, cause);
  const { type, data } = event;
  switch (type) {
    case "TurnStarted":
      return [...changes(), { type, data }];
    case "BattleEnded":
      return [{ type, data: { winner: data.winner } }];
    case "CreaturePicked":
      return [];
    case "SwitchedIn": {
      const [who, creature] = standingAt(after, data);
      return [{ type, data: { who, creature, forced: data.forced } }, ...broughtAlong(who, creature, moment)];
    }
    case "Unmasked": {
      const [who, creature] = standingAt(after, data);
      return [{ type, data: { who, creature } }, ...shownOf(who, creature)];
    }
    case "PositionsSwapped":
      return [{ type, data: { who: standingAt(before, data)[0] } }];
    case "MoveUsed": {
      const { move, called, pp } = data;
      const isAimed =
        data.target !== undefined ||
        (before.format.actives === 1 && moment.rules.move(move).target === "foe");
      const target = isAimed ? aimedAt(before, data, data.target) : null;
      const [who] = standingAt(before, data);
      return [
        { type, data: { who, move, target, called, goesOn: pp === null && !called } },
        ...changes().filter((each) => each.type !== "MoveShown" || each.data.move !== move),
      ];
    }
    case "MovePrevented": {
      const [who, { hp }] = standingAt(before, data);
      return hp === 0
        ? []
        : [{ type, data: { who, cause: causeOf(data.source, data, moment) } }, ...changes()];
    }
    case "MoveMissed":
    case "MoveFailed": {
      const reason = type === "MoveMissed" ? "missed" : data.reason;
      const target = aimedAt(before, data, data.target);
      return [{ type: "MoveFailed", data: { who: standingAt(before, data)[0], target, reason } }];
    }
    case "DamageDealt": {
      const place = { side: data.target, position: data.position };
      if (data.hit === null) return changes(causeOf(data.source, place, moment));
      const { critical, effectiveness } = data.hit;
      return [
        { type: "Hit", data: { who: standingAt(before, place)[0], critical, effectiveness } },
        ...changes(),
      ];
    }
    case "Healed":
      return changes(causeOf(data.source, data, moment));
    case "Fainted":
      return [...changes(), { type, data: { who: standingAt(before, data)[0] } }];
    case "FormChanged": {
      const [who, creature] = standingAt(after, data);
      if (creature.species === standingAt(before, data)[1].species) return changes();
      return [
        { type, data: { who, creature, lasting: data.lasting, mega: data.gimmick === "mega" } },
        ...changes(),
      ];
    }
    case "Transformed": {
      const [who] = standingAt(before, data);
      const others = [1, 2, -1, -2]
        .map((aim) => aimedAt(before, data, aim))
        .filter((each) => each.side !== who.side || each.position !== who.position);
      const into = others.find(
        (each) =>
          standingAt(before, { side: each.side, position: each.position ?? 0 })[1].species === data.species,
      );
      return [{ type, data: { who, into: into ?? aimedAt(before, data) } }, ...changes()];
    }
    default:
      return changes();
  }
}

/** A position that the side does not have stands for its first. */
function standingAt(view: BattleView, { side, position = 0 }: Place): [Subject, CreatureView] {
  const { positions, team, active } = view.sides[side];
  const index = positions[position]?.index ?? active;
  const creature = team[index];
  if (creature === undefined) throw new RangeError("Nobody stands where an event has happened.");
  return [subjectAt(view, side, index), creature];
}

function aimedAt(view: BattleView, { side }: Place, aim = 1): Subject {
  return standingAt(
    view,
    aim > 0 ? { side: otherSide(side), position: aim - 1 } : { side, position: -1 - aim },
  )[0];
}

function causeOf(source: Source | null, { side, position }: Place, { battle, rules }: Moment): Cause | null {
  if (source === null || goesUnseen(source, battle, side, rules.content, position)) return null;
  return source.kind === "condition" && rules.condition(source.id).traits & TRAIT.secret ? null : source;
}

/** The stages and conditions that were passed on to a newcomer. */
function broughtAlong(who: Subject, creature: CreatureView, { rules }: Moment): SeatEvent[] {
  const conditions = creature.conditions.filter(({ id }) => rules.condition(id).kind !== "passing");
  return changesOf(who, { ...creature, stages: {}, conditions }, creature, { cause: null, isGiven: false });
}

function shownOf(who: Subject, { moves, item, ability }: CreatureView): SeatEvent[] {
  const events = moves.map(({ id }): SeatEvent => ({ type: "MoveShown", data: { who, move: id } }));
  if (item) events.push({ type: "ItemShown", data: { who, item } });
  if (ability) events.push({ type: "AbilityShown", data: { who, ability, given: false } });
  return events;
}
