import { rulebookOf } from "@turnlog/battle";
import { expect, it } from "vitest";
import { compare, describeDifference } from "../src/compare.ts";
import { withShowdownSpecies } from "../src/dex.ts";
import { scenarioOf } from "../src/example.ts";
import { content, latest } from "./quick-check.ts";

const times = (count, turn) => Array.from({ length: count }, () => turn);

const DOUBLES = { id: "doubles", actives: 2, gimmicks: ["terastallize"] };
const IDLE = ["splash", "splash"];

// Drawn battles seldom come upon these.
it.each([
  {
    corner: "Unnerve as its holder comes in",
    player: [{ ability: "unnerve" }, { ability: "unnerve" }],
    opponent: [{ item: "cheri-berry" }],
    turns: [
      ["glare", "splash"],
      [2, "splash"],
    ],
  },
  {
    corner: "Lock-On after its target has left",
    player: [{}],
    opponent: [{}, {}],
    turns: [
      ["lock-on", "splash"],
      ["lock-on", 2],
      ["zap-cannon", "splash"],
    ],
    fraction: 0.9,
  },
  {
    corner: "a ghost's Curse on a hidden foe",
    player: [{}],
    opponent: [{ species: "dusclops", ability: "no-guard" }],
    turns: [["fly", "curse"]],
  },
  {
    corner: "Trace and an ability that a foe has just gained",
    player: [{ ability: "trace" }],
    opponent: [
      { ability: "receiver", moves: ["splash"] },
      { ability: "receiver", moves: ["splash"] },
    ],
    turns: [["worry-seed", 2]],
  },
  {
    corner: "Shell Bell and a delayed attack",
    player: [{ item: "shell-bell" }],
    opponent: [{}],
    turns: [["future-sight", "tackle"], ...times(2, ["splash", "splash"])],
  },
  {
    corner: "a stockpile that raised only one stat",
    player: [{}],
    opponent: [{}],
    turns: [...times(3, ["iron-defense", "splash"]), ["stockpile", "splash"], ["spit-up", "splash"]],
  },
  {
    corner: "Anger Point and a side effect",
    player: [{}],
    opponent: [{ ability: "anger-point" }],
    turns: [["lunge", "splash"]],
    fraction: 0,
  },
  {
    corner: "Quash against a guard",
    player: [{}],
    opponent: [{}],
    turns: [
      ["quash", "protect"],
      ["stomping-tantrum", "splash"],
    ],
  },
  {
    corner: "two Rounds in a turn",
    player: [{}],
    opponent: [{}],
    turns: [["round", "round"]],
  },
  {
    corner: "Stomping Tantrum after healing at full HP",
    player: [{}],
    opponent: [{}],
    turns: [
      ["moonlight", "splash"],
      ["stomping-tantrum", "splash"],
    ],
  },
  {
    corner: "a binding move whose user has fainted",
    player: [{}, {}],
    opponent: [{ ability: "soundproof" }],
    turns: [
      ["perish-song", "splash"],
      ...times(2, ["splash", "splash"]),
      ["bind", "splash"],
      [2, null],
      ["bind", "splash"],
    ],
  },
  {
    corner: "an orb as Magic Room ends",
    player: [{ item: "flame-orb" }],
    opponent: [{}],
    turns: [["magic-room", "splash"], ...times(4, IDLE)],
  },
  {
    corner: "a power of 1 that is halved",
    player: [{ ability: "heatproof" }],
    opponent: [{ level: 25 }],
    turns: [["false-swipe", "eruption"]],
  },
  {
    corner: "a White Herb that is given to a holder with Klutz",
    player: [{ item: "white-herb" }],
    opponent: [{ ability: "klutz" }],
    turns: [
      ["growl", "splash"],
      ["trick", "splash"],
    ],
  },
  {
    corner: "the priority of a called move",
    player: [{ ability: "prankster" }],
    opponent: [{ ability: "queenly-majesty" }],
    turns: [
      ["splash", "tackle"],
      ["copycat", "splash"],
    ],
  },
  {
    corner: "the accuracy of later hits",
    fraction: 0.7,
    player: [{ item: "wide-lens" }],
    opponent: [{}],
    turns: [
      ["splash", "sand-attack"],
      ["triple-axel", "splash"],
    ],
  },
  {
    corner: "Battery and the delayed attack of a teammate",
    player: [{}, { ability: "battery" }],
    opponent: [{}],
    turns: [["future-sight", "splash"], [2, "splash"], IDLE],
  },
  {
    corner: "a Life Orb and a delayed attack that fails",
    player: [{ item: "life-orb" }],
    opponent: [{ species: "umbreon" }],
    turns: [["future-sight", "splash"], ...times(2, IDLE)],
  },
  {
    corner: "a Life Orb and a Red Card",
    player: [{ item: "life-orb" }, { level: 99 }],
    opponent: [{ item: "red-card" }],
    turns: [["tackle", "splash"]],
  },
  {
    corner: "Yawn and Comatose",
    player: [{}],
    opponent: [{ ability: "comatose" }],
    turns: [["yawn", "splash"], IDLE],
  },
  {
    corner: "Toxic Spikes from a foe with Corrosion",
    player: [{ ability: "corrosion" }],
    opponent: [{}, { species: "klink" }],
    turns: [
      ["toxic-spikes", "splash"],
      ["splash", 2],
    ],
  },
  {
    corner: "Curse from one that Protean makes a ghost",
    player: [{ ability: "protean" }],
    opponent: [{}],
    turns: [["curse", "splash"]],
  },
  {
    corner: "Body Press in Wonder Room",
    player: [{ species: "cloyster" }],
    opponent: [{}],
    turns: [
      ["amnesia", "wonder-room"],
      ["body-press", "splash"],
    ],
  },
  {
    corner: "a Metronome and a charged move that has failed",
    player: [{ item: "metronome" }],
    opponent: [{ species: "blissey" }],
    turns: [["razor-wind", "splash"], ["razor-wind", "protect"], ...times(2, ["razor-wind", "splash"])],
  },
  {
    corner: "Conversion 2 after a called move",
    player: [{}],
    opponent: [{}],
    turns: [
      ["nature-power", "electric-terrain"],
      ["nature-power", "conversion-2"],
    ],
  },
  {
    corner: "pledges with Normalize",
    format: DOUBLES,
    pack: latest,
    player: [{}, { level: 99, ability: "normalize" }],
    opponent: [{}, { level: 89 }],
    turns: [[["water-pledge 1", "fire-pledge 1"], IDLE]],
  },
  {
    corner: "two who use Pursuit",
    format: DOUBLES,
    pack: latest,
    player: [{ level: 95 }, {}],
    opponent: [{ level: 5 }, {}, { level: 80 }],
    turns: [
      [
        ["pursuit 1", "pursuit 1"],
        [3, "splash"],
      ],
    ],
  },
  {
    corner: "a commanded ghost",
    format: DOUBLES,
    pack: latest,
    player: [
      { species: "dondozo", level: 70, teraType: "ghost" },
      { species: "tatsugiri", ability: "commander" },
      {},
    ],
    opponent: [{}, { level: 89 }],
    turns: [[["splash terastallize", null], IDLE]],
  },
  {
    corner: "Jaw Lock on a second target",
    format: DOUBLES,
    pack: latest,
    player: [{}, { level: 99 }, { level: 98 }],
    opponent: [{ item: "shed-shell" }, { level: 89 }, { level: 88 }],
    turns: [
      [["jaw-lock 1", "splash"], IDLE],
      [["jaw-lock 2", "splash"], IDLE],
      [IDLE, [3, "splash"]],
    ],
  },
  {
    corner: "the stellar boosts of another holder of Teraform Zero",
    format: { ...DOUBLES, actives: 1 },
    pack: latest,
    player: [{ ability: "teraform-zero", teraType: "stellar" }],
    opponent: [{}],
    turns: [
      ["tackle terastallize", "splash"],
      ["tackle", "splash"],
    ],
  },
  {
    corner: "Parting Shot against Mirror Armor",
    player: [{}, {}],
    opponent: [{ ability: "mirror-armor" }],
    turns: [
      ["parting-shot", "splash"],
      [2, null],
    ],
  },
  {
    corner: "Temper Flare after a Double Shock that could not be used",
    format: { ...DOUBLES, actives: 1 },
    pack: latest,
    player: [{}],
    opponent: [{}],
    turns: [
      ["double-shock", "splash"],
      ["temper-flare", "splash"],
    ],
  },
  {
    corner: "a weak Fling of the Tera type",
    format: { ...DOUBLES, actives: 1 },
    pack: latest,
    player: [{ item: "leftovers", teraType: "dark" }],
    opponent: [{}],
    turns: [["fling terastallize", "splash"]],
  },
  {
    corner: "an Eviolite on a form that differs only in looks",
    format: { ...DOUBLES, actives: 1 },
    pack: latest,
    player: [{}],
    opponent: [{ species: "deerling-winter", item: "eviolite" }],
    turns: [["tackle", "splash"]],
  },
  {
    corner: "Trick with Booster Energy",
    format: { ...DOUBLES, actives: 1 },
    pack: latest,
    player: [{ species: "iron-bundle" }],
    opponent: [{ item: "booster-energy" }],
    turns: [["trick", "splash"]],
  },
  {
    corner: "Pollen Puff on allies that attacks or status moves do not reach",
    format: DOUBLES,
    pack: latest,
    player: [{}, { level: 99, ability: "good-as-gold" }],
    opponent: [{}, { level: 89, ability: "telepathy" }],
    turns: [
      [
        ["swift", "swift"],
        ["swift", "splash"],
      ],
      [
        ["pollen-puff -2", "splash"],
        ["pollen-puff -2", "splash"],
      ],
    ],
  },
  {
    corner: "two Eject Packs",
    format: DOUBLES,
    pack: latest,
    player: [{}, { level: 99 }],
    opponent: [{ item: "eject-pack" }, { level: 89, item: "eject-pack" }, {}, {}],
    turns: [[["growl", "splash"], IDLE]],
  },
  {
    corner: "an Eject Pack after a turn in which another has fainted",
    format: { ...DOUBLES, actives: 1 },
    pack: latest,
    player: [{ ability: "moody", item: "eject-pack" }, {}],
    opponent: [{ level: 1 }, {}],
    turns: [["tackle", "splash"]],
  },
  {
    corner: "Costar and Dragon Cheer",
    format: DOUBLES,
    pack: latest,
    player: [{}, { level: 99 }, { level: 98, ability: "costar" }],
    opponent: [{}, { level: 89 }],
    turns: [
      [["dragon-cheer -2", "splash"], IDLE],
      [[3, "splash"], IDLE],
    ],
  },
  {
    corner: "Intimidate as Neutralizing Gas leaves",
    player: [{ ability: "neutralizing-gas" }, {}],
    opponent: [{ ability: "intimidate" }],
    turns: [IDLE, [2, "splash"]],
  },
  {
    corner: "a Choice item after Transform",
    player: [{ item: "choice-scarf" }],
    opponent: [{}],
    turns: [["transform", "splash"]],
  },
  {
    corner: "a Red Card and the delayed attack of one that has left",
    player: [{}, {}],
    opponent: [{ item: "red-card" }],
    turns: [["future-sight", "splash"], [2, "splash"], IDLE],
  },
  {
    corner: "Dragon Darts at an ally that has fainted",
    format: DOUBLES,
    pack: latest,
    player: [{}, { level: 99 }],
    opponent: [{}, { level: 89 }],
    turns: [[["memento 1", "dragon-darts -1"], IDLE]],
  },
  {
    corner: "Costar and a White Herb",
    format: DOUBLES,
    pack: latest,
    player: [{ ability: "intimidate" }, { level: 99 }],
    opponent: [{}, { level: 89, ability: "costar", item: "white-herb" }],
    turns: [[IDLE, IDLE]],
  },
  {
    corner: "the hangry form of one that has Terastallized",
    format: { ...DOUBLES, actives: 1 },
    pack: latest,
    player: [{ species: "morpeko", ability: "hunger-switch" }, {}],
    opponent: [{}],
    turns: [IDLE, ["splash terastallize", "splash"], [2, "splash"], [1, "splash"]],
  },
  {
    corner: "Bide against a guard",
    player: [{}],
    opponent: [{}],
    turns: [
      ["bide", "tackle"],
      ["bide", "splash"],
      ["bide", "protect"],
    ],
  },
  {
    corner: "Ivy Cudgel in a borrowed shape",
    pack: latest,
    player: [{ ability: "imposter" }],
    opponent: [{ species: "ogerpon-wellspring", ability: "water-absorb", item: "wellspring-mask" }],
    turns: [["ivy-cudgel", "ivy-cudgel"]],
  },
  {
    corner: "Hyperspace Fury in a borrowed shape",
    pack: latest,
    player: [{ ability: "imposter" }],
    opponent: [{ species: "hoopa-unbound", ability: "magician" }],
    turns: [
      ["hyperspace-fury", "splash"],
      ["splash", "hyperspace-fury"],
    ],
  },
  {
    corner: "a Blunder Policy and a move that misses one of two",
    format: DOUBLES,
    pack: latest,
    fraction: 0.8,
    player: [{ item: "blunder-policy" }, { level: 99 }],
    opponent: [{ ability: "no-guard" }, { level: 89 }],
    turns: [[["blizzard", "splash"], IDLE]],
  },
  {
    corner: "a spread move that Flash Fire absorbs, and one that its holder guards against",
    format: DOUBLES,
    pack: latest,
    fraction: 0.95,
    player: [{}, { level: 99 }],
    opponent: [{}, { level: 89, ability: "flash-fire" }],
    turns: [
      [["heat-wave", "splash"], IDLE],
      [
        ["heat-wave", "splash"],
        ["splash", "silk-trap"],
      ],
    ],
  },
  {
    corner: "a Steel Beam that knocks out both last creatures",
    player: [{}],
    opponent: [{ level: 5 }],
    turns: [
      ["splash", "super-fang"],
      ["steel-beam", "splash"],
    ],
  },
  {
    corner: "a Mega that is revived",
    format: { id: "mega", actives: 1, gimmicks: ["mega"] },
    pack: latest,
    player: [{ species: "charizard", ability: "blaze", item: "charizardite-x" }, {}],
    opponent: [{}],
    turns: [
      ["memento mega", "splash"],
      [2, null],
      ["revival-blessing", "splash"],
      [1, null],
      [1, "splash"],
    ],
  },
  {
    corner: "a Terapagos that is revived",
    format: { ...DOUBLES, actives: 1 },
    pack: latest,
    player: [{ species: "terapagos", ability: "tera-shift", teraType: "stellar" }, {}],
    opponent: [{}],
    turns: [
      ["memento terastallize", "splash"],
      [2, null],
      ["revival-blessing", "splash"],
      [1, null],
      [1, "splash"],
    ],
  },
  {
    corner: "Curses that are aimed, drawn away and turned inward",
    format: DOUBLES,
    pack: latest,
    player: [{ species: "gengar" }, { level: 99 }],
    opponent: [{}, { level: 89, species: "dusclops" }],
    turns: [
      [["curse 1", "curse"], IDLE],
      [
        ["splash", "follow-me"],
        ["splash", "curse 1"],
      ],
    ],
  },
  {
    corner: "a Shell Side Arm that is drawn away",
    format: DOUBLES,
    pack: latest,
    player: [{}, { level: 99 }],
    opponent: [{ species: "blissey" }, { species: "cloyster" }],
    turns: [
      [
        ["shell-side-arm 1", "splash"],
        ["splash", "follow-me"],
      ],
    ],
  },
  {
    corner: "Thunder in rain from and at a Utility Umbrella",
    fraction: 0.9,
    player: [{ item: "utility-umbrella" }],
    opponent: [{ ability: "drizzle" }],
    turns: [["thunder", "thunder"]],
  },
  {
    corner: "Magician and two targets",
    format: DOUBLES,
    pack: latest,
    player: [{ ability: "magician" }, { level: 99 }],
    opponent: [{ level: 80, item: "leftovers" }, { item: "charcoal" }],
    turns: [[["swift", "splash"], IDLE]],
  },
  {
    corner: "a berry after Anger Shell's holder has hit itself",
    pack: latest,
    fraction: 0.3,
    player: [{}],
    opponent: [{ ability: "anger-shell", item: "sitrus-berry" }],
    turns: [
      ["seismic-toss", "splash"],
      ["dragon-rage", "splash"],
      ["confuse-ray", "splash"],
      ["splash", "splash"],
      ["dragon-rage", "splash"],
    ],
  },
  {
    corner: "Transform and Dragon Cheer",
    format: DOUBLES,
    pack: latest,
    player: [{}, { level: 99 }],
    opponent: [{}, { level: 89 }],
    turns: [
      [
        ["focus-energy", "splash"],
        ["dragon-cheer -2", "splash"],
      ],
      [["transform 2", "splash"], IDLE],
    ],
  },
  {
    corner: "Emergency Exit after Struggle",
    player: [{ ability: "emergency-exit", item: "assault-vest", moves: ["splash"] }, {}],
    opponent: [{ species: "shuckle" }],
    turns: [
      ["struggle", "dragon-rage"],
      ["struggle", "splash"],
    ],
  },
  {
    corner: "Normalize under Electrify",
    player: [{}],
    opponent: [{ ability: "normalize" }],
    turns: [["electrify", "surf"]],
  },
  {
    corner: "Life Dew from one whose accuracy has fallen",
    format: DOUBLES,
    pack: latest,
    fraction: 0.9,
    player: [{}, { level: 99 }],
    opponent: [{}, { level: 89 }],
    turns: [
      [
        ["sand-attack 1", "swift"],
        ["life-dew", "splash"],
      ],
    ],
  },
  {
    corner: "Pixilate and a Tera Blast of another type",
    format: { ...DOUBLES, actives: 1 },
    pack: latest,
    player: [{ ability: "pixilate", teraType: "ground" }],
    opponent: [{}],
    turns: [["tera-blast terastallize", "splash"]],
  },
  {
    corner: "Quick Draw with a Custap Berry",
    fraction: 0.1,
    player: [{}],
    opponent: [{ ability: "quick-draw", item: "custap-berry" }],
    turns: [...times(2, ["super-fang", "splash"]), ["false-swipe", "splash"], ["splash", "tackle"]],
  },
  {
    corner: "Tera Shell on one that has transformed",
    pack: latest,
    player: [{ species: "ditto", ability: "imposter" }],
    opponent: [{ species: "terapagos-terastal", ability: "tera-shell", moves: ["splash", "tackle"] }],
    turns: [["splash", "tackle"]],
  },
  {
    corner: "Protosynthesis in the harshest sun",
    pack: latest,
    player: [{ ability: "protosynthesis" }],
    opponent: [{ ability: "drought" }, { ability: "desolate-land" }],
    turns: [["splash", 2], IDLE],
  },
  {
    corner: "Fake Out by Instruct",
    format: DOUBLES,
    pack: latest,
    player: [{}, { level: 99 }],
    opponent: [{}, { level: 89 }],
    turns: [[["fake-out 1", "instruct -1"], IDLE]],
  },
  {
    corner: "Sky Drop",
    player: [{ item: "power-herb" }],
    opponent: [{ ability: "rough-skin" }, {}],
    turns: [...times(2, ["sky-drop", "tackle"]), ["sky-drop", "king's-shield"]],
  },
  {
    corner: "Stomping Tantrum after a turn in the sky",
    player: [{}],
    opponent: [{}],
    turns: times(2, ["sky-drop", "stomping-tantrum"]),
  },
  {
    corner: "Sky Drop on one that flies and on one that is heavy",
    player: [{}],
    opponent: [{ species: "pidgey" }, { species: "snorlax" }],
    turns: [...times(2, ["sky-drop", "tackle"]), ["sky-drop", 2]],
  },
  {
    corner: "Sky Drop among others",
    format: DOUBLES,
    pack: latest,
    fraction: 0.4,
    player: [{}, { level: 99 }],
    opponent: [{}, { level: 89 }],
    turns: [
      [
        ["sky-drop 1", "gust 1"],
        ["tackle 2", "tackle 1"],
      ],
      [
        ["sky-drop", "splash"],
        ["tackle 2", "follow-me"],
      ],
      [
        ["sky-drop 2", "gravity"],
        ["splash", "tackle 2"],
      ],
    ],
  },
])("agrees with Showdown on $corner", ({ corner, pack = content, ...example }) => {
  const { steps, difference } = compare(scenarioOf(corner, example), rulebookOf(withShowdownSpecies(pack)));
  expect([steps, difference && describeDifference(difference)]).toEqual([
    example.turns.length + 1,
    undefined,
  ]);
});
