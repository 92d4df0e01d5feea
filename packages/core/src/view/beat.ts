import { otherSide, type Side } from "../values/schema.ts";
import type { Badge } from "./looks.ts";
import type { Figure } from "./scene.ts";

/** Where a fighter stands. */
export interface Spot {
  readonly side: Side;
  /** From 0, where several fight on a side. It may be left out for the first. */
  readonly position?: number | undefined;
}

/** An attack by whoever stands at this spot. */
interface Attack extends Spot {
  /** Left out where it can only be the one foe. */
  readonly target?: Spot;
}

/** For a change of HP of which the viewer knows only the share. Views show this, and statistics the HP. */
interface Share {
  readonly percent?: number;
}

/**
 * What an event means in terms that every game shares. Battle lists, statistics and the stage's animations
 * are built from beats, so none of them knows a game's events.
 */
export type Beat =
  | { readonly kind: "battle-started"; readonly player: string; readonly opponent: string }
  | { readonly kind: "turn-started" }
  /** `side` uses a move or an action. What comes of it follows as further beats. */
  | ({ readonly kind: "move"; readonly name: string; readonly badge?: Badge } & Spot)
  | ({
      readonly kind: "hit";
      readonly damage: number;
      readonly critical: boolean;
      readonly effectiveness: number;
    } & Attack &
      Share)
  /** `side` attacked in vain. */
  | ({ readonly kind: "miss" } & Attack)
  | ({ readonly kind: "heal"; readonly amount: number } & Spot & Share)
  /** `side` loses HP to something other than an attack, such as poison or recoil. */
  | ({ readonly kind: "hurt"; readonly damage: number; readonly cause: string } & Spot & Share)
  /** A condition starts or ends on `side`, or with no side on the whole field. */
  | {
      readonly kind: "condition";
      readonly side: Side | null;
      readonly position?: number | undefined;
      readonly name: string;
      readonly starts: boolean;
    }
  /** One of `side`'s stats rises or falls by some stages. */
  | ({ readonly kind: "stage"; readonly stat: string; readonly by: number } & Spot)
  /** `side` brings in another member of its party. */
  | ({ readonly kind: "switch"; readonly name: string } & Spot)
  /** A fighter takes another form, type or place. `name` says which, in a word or two. */
  | ({ readonly kind: "change"; readonly name: string } & Spot)
  | ({ readonly kind: "faint" } & Spot)
  /** `side` tries to catch its foe with the thing called `name`, which shakes so many times. */
  | {
      readonly kind: "catch";
      readonly side: Side;
      readonly name: string;
      readonly shakes: number;
      readonly caught: boolean;
    }
  | { readonly kind: "flee"; readonly side: Side; readonly escaped: boolean }
  | {
      readonly kind: "battle-ended";
      readonly winner: Side | null;
      /** Names the winner where people play both sides, so that views tell it as nobody's defeat. */
      readonly victor?: string;
      /** For a battle that was not fought to its end. */
      readonly how?: "caught" | "fled";
    }
  /** The player comes to the node `place` of a graph of places. */
  | { readonly kind: "arrive"; readonly place: string; readonly name: string; readonly first: boolean }
  /** `name` says who, in a party. */
  | { readonly kind: "level-up"; readonly level: number; readonly name?: string }
  /** A step of progress worth listing: an evolution, a badge, a key, a map won, the game won. */
  | { readonly kind: "milestone"; readonly text: string; readonly staging?: Staging };

/** A scene that a view can make of a milestone. */
export type Staging =
  /** A part of the story begins, and the milestone's text is its title. */
  | { readonly kind: "chapter" }
  | { readonly kind: "transformation"; readonly from: Figure; readonly into: Figure }
  | {
      readonly kind: "award";
      readonly award: Badge;
      /** Those who earned it. */
      readonly figures: readonly Figure[];
      /** All of its kind, with null for each that is still to be won. */
      readonly collection: readonly (Badge | null)[];
    };

export function isSameSpot(one: Spot, other: Spot): boolean {
  return one.side === other.side && (one.position ?? 0) === (other.position ?? 0);
}

export function spotAttacked({ side, target }: Attack): Spot {
  return target ?? { side: otherSide(side) };
}
