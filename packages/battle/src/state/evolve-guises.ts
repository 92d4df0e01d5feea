/**
 * The part of the fold that keeps a disguise. The other side puts all that it sees under the name that it is shown, so
 * once a disguise has involved a teammate, that record and the real creature part ways, and views follow the record.
 */
import { copyCreature, newCreature } from "./drafts.ts";
import {
  activeAt,
  type Creature,
  creatureDraftAt,
  type Guise,
  type Impression,
  REVEALED,
  SHOWN,
  type SideDraft,
  type SideState,
} from "./state.ts";

export function putOnGuise(side: SideDraft, position: number, as: number): void {
  const active = activeAt(side, position);
  const creature = creatureDraftAt(side, position);
  side.impressions = side.team.map(
    (each, index) =>
      side.impressions[index] ??
      (index === as || index === active.index
        ? withSighting(undefined, newCreature(each.member), each)
        : null),
  );
  active.guise = { as, came: copyCreature(creature), wasSeen: side.seen.includes(as) };
  creature.shown = 0;
  if (!active.guise.wasSeen) side.seen = [...side.seen, as];
}

/** What was seen since it came in now counts for its own name. */
export function unmask(side: SideDraft, position: number | undefined): void {
  const active = activeAt(side, position);
  const { guise, index } = active;
  if (guise === null) return;
  const isStillShown = side.actives.some((other) => other !== active && other.guise?.as === guise.as);
  const seen = side.seen.filter((each) => each !== guise.as || guise.wasSeen || isStillShown);
  side.seen = seen.includes(index) ? seen : [...seen, index];
  active.guise = { as: index, came: guise.came, wasSeen: true };
}

export function dropGuise(side: SideDraft, position: number | undefined): void {
  const active = activeAt(side, position);
  const { guise } = active;
  if (guise === null) return;
  const creature = creatureDraftAt(side, position);
  const impression = impressionUnder(side, guise, creature);
  side.impressions = side.impressions.map((each, index) => (index === guise.as ? impression : each));
  creature.shown |= guise.came.shown;
  active.guise = null;
}

/** What the other side makes of a creature that is out. */
export function impressionUnder({ impressions }: SideState, { as, came }: Guise, now: Creature): Impression {
  return withSighting(impressions[as] ?? undefined, came, now);
}

function withSighting(before: Impression | undefined, came: Creature, now: Creature): Impression {
  const creature = copyCreature(now);
  const moves = [...(before?.moves ?? [])];
  for (const [slot, id] of now.member.build.moves.entries()) {
    if ((now.shown & (1 << slot)) === 0) continue;
    const maxPp = now.member.pp[slot] ?? 0;
    const had = came.member.build.moves[slot] === id ? (came.pp[slot] ?? maxPp) : maxPp;
    const known = moves.findIndex((move) => move.id === id);
    const pp = Math.max(0, (moves[known]?.pp ?? maxPp) - (had - (now.pp[slot] ?? 0)));
    moves[known < 0 ? moves.length : known] = { id, pp, maxPp };
  }
  const latestWith = (held: "item" | "ability"): Creature =>
    before === undefined || now.shown & (SHOWN[held] | REVEALED[held]) ? creature : before[held];
  return { body: creature, item: latestWith("item"), ability: latestWith("ability"), moves };
}
