import type { Badge } from "./looks.ts";
import type { Side } from "./schema.ts";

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
  | { readonly kind: "move"; readonly side: Side; readonly name: string; readonly badge?: Badge }
  | ({
      readonly kind: "hit";
      /** The attacker. */
      readonly side: Side;
      readonly damage: number;
      readonly critical: boolean;
      readonly effectiveness: number;
    } & Share)
  /** `side` attacked in vain. */
  | { readonly kind: "miss"; readonly side: Side }
  | ({ readonly kind: "heal"; readonly side: Side; readonly amount: number } & Share)
  /** `side` loses HP to something other than an attack, such as poison or recoil. */
  | ({ readonly kind: "hurt"; readonly side: Side; readonly damage: number; readonly cause: string } & Share)
  /** A condition starts or ends on `side`, or with no side on the whole field. */
  | {
      readonly kind: "condition";
      readonly side: Side | null;
      readonly name: string;
      readonly starts: boolean;
    }
  /** One of `side`'s stats rises or falls by some stages. */
  | { readonly kind: "stage"; readonly side: Side; readonly stat: string; readonly by: number }
  /** `side` brings in another member of its party. */
  | { readonly kind: "switch"; readonly side: Side; readonly name: string }
  | { readonly kind: "faint"; readonly side: Side }
  /** `victor` names the winner where people play both sides, so that views tell it as nobody's defeat. */
  | { readonly kind: "battle-ended"; readonly winner: Side | null; readonly victor?: string }
  | { readonly kind: "level-up"; readonly level: number }
  /** A step of progress worth listing: an evolution, a badge, a key, a map won, the game won. */
  | { readonly kind: "milestone"; readonly text: string };
