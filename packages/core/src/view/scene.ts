import type { Side } from "../values/schema.ts";
import type { Gauge } from "./line.ts";
import type { Badge } from "./looks.ts";

/** Somebody to draw: a creature, a hero or an enemy. */
export interface Figure {
  /** The id of its species, class or kind. A view makes an emblem from it when there is no sprite. */
  readonly id: string;
  readonly name: string;
  /** A second line, such as its trainer or class. */
  readonly caption: string;
  readonly level?: number;
  readonly badges: readonly Badge[];
  readonly gauges: readonly Gauge[];
  /** An asset: its name, or a data URI. */
  readonly sprite?: string;
  /** For when it fights on the viewer's own side. */
  readonly backSprite?: string;
  /** A sound, for when it comes on or goes down. */
  readonly cry?: string;
  /** What affects it for now, such as a status or a raised stat. */
  readonly tags?: readonly Tag[];
  /** A power that shines from it. */
  readonly aura?: Badge;
}

export interface Tag {
  /** A word or two, such as "Burn" or "Attack +2". */
  readonly label: string;
  /** For whoever has the tag. */
  readonly tone: "good" | "bad" | "plain";
  /** What it does, for views that can show more. */
  readonly detail?: string;
}

/** One side of a fight between parties. */
export interface Party {
  /** Whose it is. */
  readonly name: string;
  /** Those that the viewer knows of, with the one that is fighting. */
  readonly members: readonly Figure[];
  /** Which of them is fighting. */
  readonly active: number;
  /** Where several fight at once: which of them stands at each position, if any does. */
  readonly actives?: readonly (number | null)[];
  /** How many more there are. */
  readonly unseen: number;
  /** What lies on this side of the field. */
  readonly tags: readonly Tag[];
}

export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** What any scene may have. */
export interface Setting {
  /** Assets. Without a backdrop a view draws its own. */
  readonly backdrop?: string;
  readonly music?: string;
  /** Whoever is speaking to the player, or null while a story is told by nobody. A person has no badges. */
  readonly speaker?: Figure | null;
}

/** Two sides face each other: before, during or just after a fight. `player` and `opponent` are their first fighters. */
export interface BattleScene extends Setting {
  readonly kind: "battle";
  readonly place: string;
  readonly player: Figure;
  readonly opponent: Figure;
  readonly parties?: Readonly<Record<Side, Party>>;
  /** What affects both sides, such as the weather. */
  readonly field?: readonly Tag[];
  /** Nobody fights yet: the parties are on show, while each side picks from its own. */
  readonly isPreview?: true;
}

/** By position, with nothing where one is empty. */
export function fightersOn(scene: BattleScene, side: Side): (Figure | undefined)[] {
  const party = scene.parties?.[side];
  return party?.actives?.map((index) => (index === null ? undefined : party.members[index])) ?? [scene[side]];
}

/** `x` grows eastwards and `y` southwards, from 0. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export type CellMark = "unknown" | "visited" | "enemy" | "cleared";

/** A square map. It can be huge, so a view asks only for what it shows. */
export interface MapScene extends Setting {
  readonly kind: "map";
  readonly size: number;
  readonly hero: Figure;
  readonly position: Cell;
  /** The enemy that the hero is facing. */
  readonly enemy?: Figure;
  readonly facts: readonly Fact[];
  markAt(cell: Cell): CellMark;
  /** The cells walked through, oldest first, ending at `position`. Long walks may keep only their end. */
  path(): readonly Cell[];
}

/** A title screen, a character sheet or a roster. */
export interface SheetScene extends Setting {
  readonly kind: "sheet";
  readonly title: string;
  readonly figures: readonly Figure[];
  readonly facts: readonly Fact[];
}

export interface PlaceNode {
  readonly id: string;
  readonly name: string;
  /** The game's own word for what it is, such as "town". */
  readonly kind: string;
  /** In steps of about one place. No two nodes share one. */
  readonly position: Cell;
  /** One that is `open` can be gone to, and has not been yet. */
  readonly status: "current" | "visited" | "open" | "closed";
  /** What there is to do there, such as a shop. */
  readonly tags: readonly Tag[];
}

/** It leads both ways, between the nodes with these ids. */
export interface PlaceLink {
  readonly from: string;
  readonly to: string;
  readonly closed: boolean;
}

/** A graph of places, and the party that travels it. */
export interface PlacesScene extends Setting {
  readonly kind: "places";
  readonly nodes: readonly PlaceNode[];
  readonly links: readonly PlaceLink[];
  readonly figures: readonly Figure[];
  readonly facts: readonly Fact[];
}

export type Scene = BattleScene | MapScene | SheetScene | PlacesScene;
