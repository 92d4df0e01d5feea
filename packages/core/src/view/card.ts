/** What a menu can show, in a view that has pictures. Each says again what the menu says in words. */
import type { Badge, Tint } from "./looks.ts";
import type { Fact, Figure } from "./scene.ts";

/** Every view that has pictures can draw these. */
export type IconShape = "bottle" | "vial" | "feather" | "ball" | "scroll" | "gem" | "key" | "berry" | "charm";

export interface Icon {
  readonly shape: IconShape;
  readonly tint: Tint;
}

/** Somebody or something, at a glance. */
export interface Card {
  readonly figure?: Figure;
  readonly icon?: Icon;
  /** A word or a number that stands out, such as a price. */
  readonly value?: string;
  readonly text?: string;
}

/** One of several amounts that are compared, such as a stat. */
export interface Rating {
  readonly label: string;
  readonly value: number;
  /** What would fill its bar. */
  readonly max: number;
}

/** One of a sheet's list, such as a move. */
export interface SheetEntry extends Pick<Card, "value" | "text"> {
  readonly name: string;
  readonly badges: readonly Badge[];
}

/** Somebody or something, in full. */
export interface Sheet extends Card {
  readonly title: string;
  readonly ratings?: readonly Rating[];
  readonly entries?: readonly SheetEntry[];
  readonly facts?: readonly Fact[];
}
