/** What prompts and scenes are made from: the player's view, and the content that names things. */
import { findEntry, nameOf, type Side } from "@turnlog/core";
import { rulebookOf } from "../battle/rulebook.ts";
import type { CreatureView, SeatView, SideView } from "../battle/seat-view.ts";
import type { Battle } from "../battle/state.ts";
import { seatView } from "../battle/view.ts";
import type { Condition, Content } from "../content/content.ts";

const MOST_LAYERS = 9;

export const WHOSE: Readonly<Record<Side, string>> = { player: "Your", opponent: "Opposing" };

export interface Sight {
  readonly view: SeatView;
  readonly content: Content;
}

export function sightOf(battle: Battle, content: Content): Sight {
  return { view: seatView(battle, "player", rulebookOf(content)), content };
}

export function outOn({ team, active }: SideView): CreatureView {
  const creature = team[active];
  if (creature === undefined) throw new RangeError("The view has no active creature.");
  return creature;
}

/** Both sides may have the same species, so the other's is always marked. */
export function called(name: string, side: Side): string {
  return side === "player" ? name : `the opposing ${name}`;
}

/** Only our own words get a capital, since a nickname is spelled as its trainer chose. */
export function sentence(text: string): string {
  return text.replace(/(?<=^|[.!?] )(the opposing|the field|your side)/g, capitalised);
}

export function typeNames(types: readonly string[], content: Content): string[] {
  return types.map((type) => typeName(type, content));
}

/** A Pokémon pack may spell its own types in lower case. */
export function typeName(type: string, content: Content): string {
  return capitalised(nameOf(content.types, type));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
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

export function standingOn({ team, unseen }: SideView): number {
  return team.filter(({ hp }) => hp > 0).length + unseen;
}
