import { it } from "vitest";
import { agrees, DOUBLES, IDLE, times } from "./corner.ts";
import { latest } from "./quick-check.ts";

const DUEL = { format: { ...DOUBLES, actives: 1 }, pack: latest, player: [{}], opponent: [{}] };

// Each side has one plain creature unless it says otherwise.
it.each([
  {
    corner: "Conversion to a type that it has, and Conversion 2 after a changed type",
    player: [{ species: "pidgey", ability: "galvanize" }],
    turns: [
      ["splash", "conversion-2"],
      ["conversion", "splash"],
    ],
  },
  {
    corner: "Shell Side Arm when both kinds would deal the same",
    fraction: 0.2,
    opponent: [{ ability: "rough-skin" }],
    turns: [["shell-side-arm", "splash"]],
  },
  {
    corner: "Bide with a King's Rock against Dazzling",
    fraction: 0.08,
    player: [{ item: "kings-rock" }],
    opponent: [{ ability: "dazzling" }],
    turns: times(3, ["bide", "tackle"]),
  },
  {
    corner: "a charged move against Dazzling and harsh sun",
    player: [{ ability: "gale-wings" }],
    opponent: [{ ability: "dazzling" }, { ability: "desolate-land" }],
    turns: [
      ["fly", "splash"],
      ["fly", "splash"],
      ["dive", 2],
    ],
  },
  {
    corner: "stats that change before the first turn",
    player: [{ ability: "intimidate" }],
    opponent: [{ ability: "defiant" }],
    turns: [["alluring-voice", "lash-out"]],
  },
  { corner: "Sucker Punch against Me First", turns: [["sucker-punch", "me-first"]] },
  {
    corner: "a Choice item after Transform into one that knows it",
    player: [{ item: "choice-scarf" }],
    opponent: [{ moves: ["splash", "transform"] }],
    turns: [["transform", "splash"]],
  },
  {
    corner: "a delayed attack with Normalize and a King's Rock",
    fraction: 0.08,
    player: [{ ability: "normalize", item: "kings-rock" }],
    turns: [["future-sight", "splash"], ...times(3, IDLE)],
  },
  {
    corner: "Poison Touch and Protective Pads",
    fraction: 0.2,
    player: [{ ability: "poison-touch", item: "protective-pads" }],
    opponent: [{ ability: "poison-touch" }],
    turns: [["tackle", "tackle"]],
  },
  {
    corner: "Emergency Exit after a crash",
    player: [{ ability: "emergency-exit" }, {}],
    turns: [
      ["splash", "dragon-rage"],
      ["high-jump-kick", "protect"],
    ],
  },
  {
    corner: "Wimp Out after Steel Beam on an Eject Button",
    player: [{ ability: "wimp-out" }, {}],
    opponent: [{ item: "eject-button" }, {}],
    turns: [["steel-beam", "splash"]],
  },
  {
    corner: "Emergency Exit after a turn in which another has fainted",
    player: [{ level: 1 }, {}],
    opponent: [{ ability: "emergency-exit", item: "sticky-barb" }, {}],
    turns: [...times(4, IDLE), ["splash", "swift"]],
  },
  {
    corner: "Mimicry after Soak",
    player: [{ ability: "mimicry" }],
    opponent: [{ ability: "grassy-surge" }],
    turns: [
      ["splash", "soak"],
      ["splash", "misty-terrain"],
    ],
  },
  {
    corner: "an added type, Transform and Terastallization",
    player: [{ teraType: "grass" }],
    turns: [
      ["splash", "forest's-curse"],
      ["splash", "transform"],
      ["vine-whip terastallize", "splash"],
    ],
  },
  {
    corner: "Protosynthesis under a Utility Umbrella, and after Transform",
    player: [{ ability: "protosynthesis", item: "utility-umbrella" }],
    opponent: [{ ability: "drought" }],
    turns: [["transform", "splash"]],
  },
  {
    corner: "Download in Wonder Room",
    player: [{}, { ability: "download" }],
    opponent: [{ species: "cloyster" }],
    turns: [
      ["wonder-room", "splash"],
      [2, "splash"],
    ],
  },
  {
    corner: "Cud Chew after Fling",
    player: [{ ability: "cud-chew", item: "salac-berry" }],
    turns: [["fling", "splash"], IDLE],
  },
  {
    corner: "Cud Chew with a berry eaten after a turn",
    player: [{ ability: "cud-chew", item: "sitrus-berry" }],
    turns: [["splash", "toxic"], ...times(4, IDLE)],
  },
  {
    corner: "a flung orb against Shield Dust",
    player: [{ item: "flame-orb" }],
    opponent: [{ ability: "shield-dust" }],
    turns: [["fling", "splash"]],
  },
  {
    corner: "Stuff Cheeks with Klutz",
    player: [{ ability: "klutz", item: "oran-berry" }],
    turns: [["stuff-cheeks", "splash"]],
  },
  {
    corner: "Ripen and a Jaboca Berry",
    opponent: [{ ability: "ripen", item: "jaboca-berry" }],
    turns: [["tackle", "splash"]],
  },
  { corner: "Trick with Mail", player: [{ item: "mail" }], turns: [["trick", "splash"]] },
  {
    corner: "an Air Balloon that Pickpocket has taken",
    player: [{ item: "air-balloon" }],
    opponent: [{ ability: "pickpocket" }],
    turns: [["tackle", "splash"]],
  },
  {
    corner: "Skill Swap and Gulp Missile",
    opponent: [{ ability: "gulp-missile" }],
    player: [{ ability: "levitate" }],
    turns: [["skill-swap", "splash"]],
  },
  {
    corner: "a Normal Gem and Explosion",
    player: [{ item: "normal-gem" }, {}],
    opponent: [{ species: "shuckle" }],
    turns: [["explosion", "splash"]],
  },
  {
    corner: "Protean and a Rest that cannot start",
    player: [{ species: "snorlax", ability: "protean" }],
    turns: [["rest", "splash"]],
  },
  {
    corner: "Stall with a Lagging Tail",
    player: [{ ability: "stall", item: "lagging-tail" }],
    opponent: [{ ability: "stall" }],
    turns: [["growl", "tackle"]],
  },
  {
    corner: "a Red Orb with Klutz",
    player: [{ species: "groudon", ability: "klutz", item: "red-orb" }],
    turns: [IDLE],
  },
  { corner: "the roll of Psywave", fraction: 0.0815, turns: [["psywave", "splash"]] },
  {
    corner: "Parental Bond against Mummy",
    player: [{ ability: "parental-bond" }],
    opponent: [{ ability: "mummy" }],
    turns: [["tackle", "splash"]],
  },
  {
    corner: "Explosion with Libero",
    player: [{ ability: "libero" }, {}],
    opponent: [{ species: "shuckle" }],
    turns: [["explosion", "splash"]],
  },
  {
    corner: "Explosion with Sword of Ruin",
    player: [{ ability: "sword-of-ruin" }, {}],
    opponent: [{ species: "shuckle" }],
    turns: [["explosion", "splash"]],
  },
  {
    corner: "Transform into one with the same ability",
    player: [{ ability: "slow-start" }],
    opponent: [{ ability: "slow-start", moves: ["splash", "tackle"] }],
    turns: [
      ["transform", "splash"],
      ["tackle", "splash"],
    ],
  },
  {
    corner: "Terastallization in the shape of Terapagos",
    player: [{ ability: "imposter" }],
    opponent: [{ species: "terapagos", ability: "levitate", teraType: "stellar" }],
    turns: [IDLE],
  },
  {
    corner: "Doodle against a Substitute",
    opponent: [{ ability: "levitate" }],
    player: [{ ability: "minus" }],
    turns: [
      ["splash", "substitute"],
      ["doodle", "splash"],
    ],
  },
  {
    corner: "Burn Up with an added type",
    opponent: [{ species: "charmander" }],
    turns: [["trick-or-treat", "burn-up"]],
  },
])("agrees with Showdown on $corner", (example) => agrees({ ...DUEL, ...example }));
