import { choicesOf, rulebookOf } from "@turnlog/battle";
import { expect, it } from "vitest";
import { withShowdownSpecies } from "../src/dex.ts";
import { scenarioOf } from "../src/example.ts";
import { play } from "../src/play.ts";
import { agrees, DOUBLES, IDLE } from "./corner.ts";
import { content, latest } from "./quick-check.ts";

const PAIRS = { format: DOUBLES, pack: latest, player: [{}, { level: 99 }], opponent: [{}, { level: 89 }] };
const BENCH = [{ level: 80 }, { level: 79 }];

// Each side has two plain creatures unless it says otherwise, and the first is the faster.
it.each([
  {
    corner: "a Sky Drop at one that has just fainted",
    opponent: [{ level: 1 }, { level: 89 }, {}],
    turns: [
      [["tackle 1", "sky-drop 1"], IDLE],
      [null, 3],
      [["splash", "sky-drop"], IDLE],
    ],
  },
  {
    corner: "Helping Hand for a hidden ally",
    turns: [
      [["dig 1", "splash"], IDLE],
      [["dig", "helping-hand -1"], IDLE],
    ],
  },
  {
    corner: "Counter and Mirror Coat after a hit of each kind",
    turns: [
      [
        ["counter", "splash"],
        ["tackle 1", "ember 1"],
      ],
      [
        ["mirror-coat", "splash"],
        ["ember 1", "tackle 1"],
      ],
    ],
  },
  {
    corner: "Bide after its attacker has been replaced",
    fraction: 0.1,
    opponent: [{}, { level: 89 }, {}],
    turns: [
      [
        ["bide", "splash"],
        ["splash", "u-turn 1"],
      ],
      [null, [null, 3]],
      [["bide", "splash"], IDLE],
      [["bide", "splash"], IDLE],
    ],
  },
  {
    corner: "Pollen Puff as an attack that heals",
    player: [
      { ability: "parental-bond", item: "bug-gem" },
      { level: 99, ability: "color-change" },
    ],
    turns: [
      [IDLE, ["super-fang 2", "super-fang 2"]],
      [["pollen-puff -2", "splash"], IDLE],
    ],
  },
  {
    corner: "pledges with Protean, a gem and a Tera type",
    player: [{ ability: "protean" }, { level: 99, item: "water-gem", teraType: "water" }],
    turns: [[["water-pledge 1", "fire-pledge 1 terastallize"], IDLE]],
  },
  {
    corner: "Eject Buttons on both sides",
    player: [{}, { level: 99, item: "eject-button" }, {}],
    opponent: [{ item: "eject-button" }, { level: 89 }, {}],
    turns: [[["surf", "splash"], IDLE]],
  },
  {
    corner: "Emergency Exit beside an Eject Button",
    opponent: [{ ability: "emergency-exit" }, { level: 89, item: "eject-button" }, ...BENCH],
    turns: [
      [["seismic-toss 1", "dragon-rage 1"], IDLE],
      [["swift", "splash"], IDLE],
    ],
  },
  {
    corner: "the second of two Eject Packs",
    opponent: [{ item: "eject-pack" }, { level: 89, item: "eject-pack" }, ...BENCH],
    turns: [
      [["growl", "splash"], IDLE],
      [null, 3],
    ],
  },
  {
    corner: "Symbiosis and an Eject Pack",
    opponent: [{ item: "eject-pack" }, { level: 89, ability: "symbiosis", item: "leftovers" }, {}],
    turns: [[["growl", "splash"], IDLE]],
  },
  {
    corner: "two Jaw Locks on one target",
    player: [{}, { level: 99 }, {}],
    opponent: [{ species: "shuckle" }, { level: 89 }],
    turns: [
      [["splash", "jaw-lock 1"], IDLE],
      [["jaw-lock 1", "splash"], IDLE],
    ],
  },
  {
    corner: "two with Dancer",
    player: [{}, { level: 45, ability: "dancer" }],
    opponent: [{ ability: "dancer" }, { level: 89 }],
    turns: [[IDLE, ["splash", "fiery-dance 2"]]],
  },
  {
    corner: "the priority of a move that Encore forces",
    player: [{ ability: "prankster" }, { level: 99, ability: "armor-tail" }],
    turns: [
      [IDLE, ["quick-attack 1", "splash"]],
      [
        ["encore 1", "splash"],
        ["tackle 1", "splash"],
      ],
    ],
  },
  {
    corner: "two who use Snatch",
    opponent: [{ level: 89 }, {}],
    turns: [
      [
        ["swords-dance", "splash"],
        ["snatch", "snatch"],
      ],
    ],
  },
  {
    corner: "two who use Follow Me in Trick Room",
    turns: [
      [["trick-room", "splash"], IDLE],
      [
        ["tackle 1", "splash"],
        ["follow-me", "follow-me"],
      ],
    ],
  },
  {
    corner: "a binding move after Ally Switch",
    turns: [
      [["wrap 1", "splash"], IDLE],
      [["ally-switch", "splash"], IDLE],
    ],
  },
  {
    corner: "Flame Burst on a Substitute",
    turns: [
      [IDLE, ["substitute", "splash"]],
      [["flame-burst 1", "splash"], IDLE],
    ],
  },
  { corner: "Howl for an ally behind a Substitute", turns: [[["substitute", "howl"], IDLE]] },
  {
    corner: "an Uproar by Mirror Move",
    fraction: 0.1,
    turns: [
      [
        ["splash", "uproar"],
        ["splash", "mirror-move 2"],
      ],
    ],
  },
  {
    corner: "a Rollout after Magic Bounce",
    player: [{ ability: "magic-bounce" }, { level: 99 }],
    turns: [
      [
        ["rollout 1", "splash"],
        ["splash", "sand-attack 1"],
      ],
      [["rollout", "splash"], IDLE],
    ],
  },
  {
    corner: "Infiltrator and its own side's Safeguard",
    player: [{}, { level: 99, ability: "infiltrator" }],
    turns: [[["safeguard", "yawn -1"], IDLE]],
  },
  {
    corner: "Sap Sipper and an ally's Aromatherapy",
    player: [{ ability: "sap-sipper" }, { level: 99 }],
    turns: [[["splash", "aromatherapy"], IDLE]],
  },
  {
    corner: "Intimidate from one that a Red Card drags in",
    player: [{}, { level: 99 }, { ability: "intimidate" }],
    opponent: [{ item: "red-card" }, { level: 89 }],
    turns: [[["tackle 1", "splash"], IDLE]],
  },
  {
    corner: "a Mirror Herb and two foes",
    player: [{ ability: "intrepid-sword" }, { level: 99, ability: "intrepid-sword" }],
    opponent: [{ item: "mirror-herb" }, { level: 89 }],
    turns: [[IDLE, IDLE]],
  },
  {
    corner: "Helping Hand twice",
    turns: [
      [
        ["instruct 2", "splash"],
        ["tackle 1", "helping-hand -1"],
      ],
    ],
  },
  {
    corner: "Pollen Puff with a Life Orb, on an unhurt ally with an Eject Button",
    player: [{ item: "life-orb" }, { level: 99, item: "eject-button" }, {}],
    turns: [[["pollen-puff -2", "splash"], IDLE]],
  },
])("agrees with Showdown on $corner", (example) => agrees({ ...PAIRS, ...example }));

// The comparison leaves targets out of the choices.
it.each([
  { generation: 8, pack: content, curses: ["move curse"] },
  { generation: 9, pack: latest, curses: ["move curse 1", "move curse 2"] },
])("offers one that has been made a ghost the Curses of generation $generation", ({ pack, curses }) => {
  const rules = rulebookOf(withShowdownSpecies(pack));
  const scenario = scenarioOf("curse", {
    ...PAIRS,
    format: { id: "doubles", actives: 2 },
    player: [{ moves: ["splash", "curse"] }, { level: 99 }],
    turns: [[["splash", "trick-or-treat -1"], IDLE]],
  });
  const { battle } = [...play(scenario, rules)].at(-1);
  expect(choicesOf(battle, "player", rules)).toEqual(["move splash", ...curses]);
});
