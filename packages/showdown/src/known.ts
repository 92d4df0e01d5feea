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
    reason: "Unnerve works from the moment its holder is out",
    player: [{ ability: "unnerve" }, { ability: "unnerve" }],
    opponent: [{ item: "cheri-berry" }],
    turns: [
      ["glare", "splash"],
      [2, "splash"],
    ],
    facts: [
      "opponent 1 status: paralysis here, none in Showdown",
      "opponent 1 item: cheriberry here, none in Showdown",
    ],
    adjustment: adjust.unnerveWorksAtOnce,
  },
  {
    reason: "Lock-On ends when its target leaves",
    player: [{}],
    opponent: [{}, {}],
    turns: [
      ["lock-on", "splash"],
      ["lock-on", 2],
      ["zap-cannon", "splash"],
    ],
    fraction: 0.9,
    facts: [
      "opponent 2 hp: 209 here, 307 in Showdown",
      "opponent 2 status: paralysis here, none in Showdown",
    ],
    adjustment: adjust.lockOnEndsWithItsTarget,
  },
  {
    reason: "A ghost's Curse never reaches a hidden foe",
    player: [{}],
    opponent: [{ species: "dusclops", ability: "no-guard" }],
    turns: [["fly", "curse"]],
    facts: [
      "player 1 hp: 341 here, 256 in Showdown",
      "player conditions:  here, cursed in Showdown",
      "opponent 1 hp: 199 here, 100 in Showdown",
    ],
    adjustment: adjust.curseMissesTheHidden,
  },
  {
    reason: "Stomping Tantrum counts every failure but a foe's guard",
    player: [{}],
    opponent: [{}],
    turns: [
      ["moonlight", "splash"],
      ["stomping-tantrum", "splash"],
    ],
    facts: ["opponent 1 hp: 177 here, 241 in Showdown"],
    adjustment: adjust.everyFailureCounts,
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
    reason: "Trace does not copy an ability that a foe gains in the turn in which it comes in",
    player: [{ ability: "trace" }],
    opponent: [
      { ability: "receiver", moves: ["splash"] },
      { ability: "receiver", moves: ["splash"] },
    ],
    turns: [["worry-seed", 2]],
    facts: ["player ability: trace here, insomnia in Showdown"],
    adjustment: adjust.traceWaitsATurn,
  },
  {
    reason: "Shell Bell works on a delayed attack as on any other",
    player: [{ item: "shell-bell" }],
    opponent: [{}],
    turns: [["future-sight", "tackle"], ...times(2, ["splash", "splash"] as const)],
    facts: ["player 1 hp: 324 here, 315 in Showdown"],
    adjustment: adjust.shellBellHealsAfterDelay,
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
    reason: "Spending a stockpile lowers both defenses by its count",
    player: [{}],
    opponent: [{}],
    turns: [...times(3, ["iron-defense", "splash"] as const), ["stockpile", "splash"], ["spit-up", "splash"]],
    facts: ["player stages: defense,5 here, defense,6 in Showdown"],
    adjustment: adjust.stockpileCostsItsCount,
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
    reason: "Anger Point acts after an attack's side effect",
    player: [{}],
    opponent: [{ ability: "anger-point" }],
    turns: [["lunge", "splash"]],
    fraction: 0,
    facts: ["opponent stages: attack,6 here, attack,5 in Showdown"],
    adjustment: adjust.angerPointActsLast,
  },
  {
    reason: "Quash fails before a guard can stop it",
    player: [{}],
    opponent: [{}],
    turns: [
      ["quash", "protect"],
      ["stomping-tantrum", "splash"],
    ],
    facts: ["opponent 1 hp: 177 here, 241 in Showdown"],
    adjustment: adjust.quashAlwaysFails,
  },
  {
    reason: "Round always has the same power",
    player: [{}],
    opponent: [{}],
    turns: [["round", "round"]],
    facts: ["player 1 hp: 303 here, 265 in Showdown"],
    adjustment: adjust.roundIsNeverDoubled,
  },
  {
    reason: "A Life Orb costs nothing when a delayed attack fails",
    player: [{ item: "life-orb" }],
    opponent: [{ species: "umbreon" }],
    turns: [["future-sight", "splash"], ...times(2, ["splash", "splash"] as const)],
    facts: ["player 1 hp: 341 here, 307 in Showdown"],
    adjustment: adjust.lifeOrbSparesAFailedDelay,
  },
  {
    reason: "A binding move ends as soon as its user has fainted",
    player: [{}, {}],
    opponent: [{ ability: "soundproof" }],
    turns: [
      ["perish-song", "splash"],
      ...times(2, ["splash", "splash"] as const),
      ["bind", "splash"],
      [2, null],
      ["bind", "splash"],
    ],
    facts: ["opponent 1 hp: 203 here, 241 in Showdown"],
    adjustment: adjust.bindingEndsWithItsUser,
  },
];
