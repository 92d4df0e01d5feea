/** What prompts and scenes are made from: the player's view, and the content that names things. */

import {
  asSeen,
  type Battle,
  type CreatureView,
  offeredChoices,
  previewedAndUnseen,
  rulebookOf,
  type SeatView,
  type SideView,
  seatView,
  withLeadsOut,
} from "@turnlog/battle";
import type { Condition } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { type Badge, capitalised, findEntry, nameOf, type Onlooker, type Side } from "@turnlog/core";
import { typeBadge } from "@turnlog/formulas";
import { isMatch, type State } from "../../model/state.ts";

const MOST_LAYERS = 9;

export const WHOSE: Readonly<Record<Side, string>> = { player: "Your", opponent: "Opposing" };

export interface Sight {
  readonly view: SeatView;
  readonly content: Content;
}

export function sightOf(battle: Battle, content: Content): Sight {
  const rules = rulebookOf(content);
  const choices = offeredChoices(battle, "player", rules);
  return { view: { ...seatView(withLeadsOut(battle, rules), "player", rules), choices }, content };
}

/** Either seat may read the log of a match, so it is told as to a spectator. */
export function viewerOf(state: State): Onlooker {
  return isMatch(state) ? "spectator" : "player";
}

/** Nobody has come out: the teams are in preview, or the battle was given up there. */
export function isBeforeLeads({ sides }: SeatView): boolean {
  return sides.player.positions.length === 0;
}

/** Whoever stands at a position, or last did. */
export function outOn({ team, active, positions }: SideView, position = 0): CreatureView {
  const creature = team[positions[position]?.index ?? active];
  if (creature === undefined) throw new RangeError("The view has no active creature.");
  return creature;
}

/** Of anybody else's creature only the share of HP is known, and none of the stats. */
export function isOwn({ stats }: CreatureView): boolean {
  return stats !== null;
}

/** Only our own words get a capital, since a nickname is spelled as its trainer chose. */
export function sentence(text: string): string {
  return text.replace(/(?<=^|[.!?] )(the opposing|the wild|the field|your side)/g, capitalised);
}

export function typeNames(types: readonly string[], content: Content): string[] {
  return types.map((type) => typeName(type, content));
}

// A site draws dozens of badges for each turn of each match, and content never changes once pinned.
const badges = new WeakMap<Content, Map<string, Badge>>();

export function typeBadges(types: readonly string[], content: Content): Badge[] {
  const known = badges.get(content) ?? new Map<string, Badge>();
  if (known.size === 0) badges.set(content, known);
  return types.map((id) => {
    const badge =
      known.get(id) ?? typeBadge({ ...findEntry(content.types, id), id, name: typeName(id, content) });
    known.set(id, badge);
    return badge;
  });
}

/** A Pokémon pack may spell its own types in lower case. */
export function typeName(type: string, content: Content): string {
  return capitalised(nameOf(content.types, type));
}

/** The condition, unless players are not told of it. */
export function toldCondition(id: string, content: Content): Condition | undefined {
  const condition = findEntry(content.conditions, id);
  return condition?.quiet || condition?.traits?.includes("secret") ? undefined : condition;
}

/** Its count says how often it has been started, as with a hazard, and is not a tally that its hooks keep. */
export function hasLayers({ kind, helpful, max_count: most }: Condition): boolean {
  return most !== undefined && most <= MOST_LAYERS && (kind === "side" || helpful === true);
}

/** The places in the view's team of those that take part. */
export function takingPart({ team, brought, positions, preview }: SideView): number[] {
  const hasPicked = preview.length > 0 && positions.length > 0 && brought.length > 0;
  return [...team.keys()].filter((index) => !hasPicked || brought.includes(index));
}

export function standingOn(side: SideView): number {
  return takingPart(side).filter((index) => side.team[index]?.hp !== 0).length + side.unseen;
}

/** Those that have been seen, and then the rest of those that team preview showed. */
export function knownOn(side: SideView, content: Content): readonly CreatureView[] {
  if (side.team.some(isOwn)) return side.team;
  const rules = rulebookOf(content);
  return [...side.team, ...previewedAndUnseen(side, rules).map((each) => asSeen(each, rules))];
}
