import { rulebookOf } from "@turnlog/battle";
import { expect, it } from "vitest";
import { compare } from "../src/compare.ts";
import { withShowdownSpecies } from "../src/dex.ts";
import { scenarioOf } from "../src/example.ts";
import { content } from "./quick-check.ts";

const times = (count, turn) => Array.from({ length: count }, () => turn);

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
])("agrees with Showdown on $corner", ({ corner, ...example }) => {
  const { steps, difference } = compare(
    scenarioOf(corner, example),
    rulebookOf(withShowdownSpecies(content)),
  );
  expect([steps, difference]).toEqual([example.turns.length + 1, undefined]);
});
