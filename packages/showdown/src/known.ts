/** Where League differs from Showdown. The manual lists the same. */
import * as adjust from "./adjustments.ts";
import type { Example } from "./example.ts";

export interface KnownDifference extends Example {
  readonly reason: string;
  /** All that differs after the example's last turn. */
  readonly facts: readonly string[];
  /** Another battle has this difference only if, with this made, Showdown agrees on every fact of every step. */
  readonly adjustment: adjust.Adjustment;
}

function times<Turn>(count: number, turn: Turn): Turn[] {
  return Array.from({ length: count }, () => turn);
}

export const KNOWN: readonly KnownDifference[] = [
  {
    reason: "An item does not act in the very turn in which Magic Room ends",
    player: [{ item: "flame-orb" }],
    opponent: [{}],
    turns: [["magic-room", "splash"], ...times(4, ["splash", "splash"] as const)],
    facts: ["player 1 status: none here, burn in Showdown"],
    adjustment: adjust.itemsWaitAfterMagicRoom,
  },
  {
    reason: "A power of 1 stays 1 when it is halved",
    player: [{ ability: "heatproof" }],
    opponent: [{ level: 25 }],
    turns: [["false-swipe", "eruption"]],
    facts: ["player 1 hp: 340 here, 341 in Showdown"],
    adjustment: adjust.powerIsAtLeastOne,
  },
  {
    reason: "A White Herb does nothing for a holder with Klutz",
    player: [{ item: "white-herb" }],
    opponent: [{ ability: "klutz" }],
    turns: [
      ["growl", "splash"],
      ["trick", "splash"],
    ],
    facts: ["opponent 1 item: whiteherb here, none in Showdown"],
    adjustment: adjust.klutzStopsWhiteHerb,
  },
  {
    reason: "A called move has its own priority, and not its caller's",
    player: [{ ability: "prankster" }],
    opponent: [{ ability: "queenly-majesty" }],
    turns: [
      ["splash", "tackle"],
      ["copycat", "splash"],
    ],
    facts: ["opponent 1 hp: 272 here, 307 in Showdown"],
    adjustment: adjust.calledMovesKeepTheirPriority,
  },
  {
    reason: "What changes accuracy does so for every hit of a move",
    player: [{ item: "wide-lens" }],
    opponent: [{}],
    turns: [
      ["splash", "sand-attack"],
      ["triple-axel", "splash"],
    ],
    fraction: 0.7,
    facts: ["opponent 1 hp: 205 here, 290 in Showdown"],
    adjustment: adjust.everyHitIsAsAccurate,
  },
  {
    reason: "Battery does nothing in a single battle",
    player: [{}, { ability: "battery" }],
    opponent: [{}],
    turns: [
      ["future-sight", "splash"],
      [2, "splash"],
      ["splash", "splash"],
    ],
    facts: ["opponent 1 hp: 229 here, 206 in Showdown"],
    adjustment: adjust.batteryDoesNothing,
  },
  {
    reason: "A Life Orb costs nothing when a delayed attack fails",
    player: [{ item: "life-orb" }],
    opponent: [{ species: "umbreon" }],
    turns: [["future-sight", "splash"], ...times(2, ["splash", "splash"] as const)],
    facts: ["player 1 hp: 341 here, 307 in Showdown"],
    adjustment: adjust.lifeOrbSparesAFailedDelay,
  },
];
