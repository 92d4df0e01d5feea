/** What Showdown does not tell the other side. Each case is compared with a battle that lacks the secret. */
import { expect, it } from "vitest";
import { league } from "../src/game.ts";
import { evolve } from "../src/model/evolve.ts";
import { content, stage } from "./staged.ts";

const stateOf = ({ battle }) => ({ phase: "exhibition", bot: "greedy", battle });

/** The player's foe leads with `secret` in its build. Gives all that the player is shown after each turn. */
function shown(secret, [mine, theirs], ...turns) {
  let position = stage(
    [`Plain: ${mine}`, "Leaf: splash"],
    [`Wall: ${theirs}`, "Slow: splash"],
    "1",
    (lineups) => {
      Object.assign(lineups.opponent.team[0].build, secret);
      return lineups;
    },
  );
  return turns.map(([player, opponent]) => {
    let state = stateOf(position);
    position = position.play(player, opponent);
    const told = position.events.flatMap((event) => {
      const before = state;
      state = evolve(state, event);
      return [...league.narrate(before, event, content), ...league.beats(before, event, content)];
    });
    const { choices: _, ...view } = position.view();
    const prompt = JSON.stringify(league.prompt(state, content));
    return { position, seen: { told, view, prompt, scene: league.scene(state, content) } };
  });
}

const seen = (...args) => shown(...args).map((turn) => turn.seen);
const waits = (count) => Array.from({ length: count }, () => ["move splash", "move splash"]);

it.each([
  [{ item: "heat-rock" }, ["splash", "sunny day, splash"], [["move splash", "move sunny-day"], ...waits(3)]],
  [{ item: "light-clay" }, ["splash", "reflect, splash"], [["move splash", "move reflect"], ...waits(3)]],
  [{ item: "grip-claw" }, ["splash", "wrap"], [["move splash", "move wrap"]]],
  [{ ability: "shadow-tag" }, ["splash", "splash"], waits(2)],
  [{ ability: "arena-trap" }, ["splash", "splash"], waits(2)],
  [
    { ability: "regenerator" },
    ["tackle", "splash"],
    [
      ["move tackle", "move splash"],
      ["move tackle", "switch 2"],
    ],
  ],
])("shows the player nothing of %o", (secret, teams, turns) => {
  expect(seen(secret, teams, ...turns)).toEqual(seen({}, teams, ...turns));
});

it.each([
  ["limber", "nuzzle", "thunder-wave"],
  ["clear-body", "icy-wind", "growl"],
])("names %s when it stops a move, and not when it stops a side effect", (ability, attack, move) => {
  const after = (id) => seen({ ability }, [id, "splash"], [`move ${id}`, "move splash"])[0];
  expect(JSON.stringify(after(attack))).not.toMatch(new RegExp(ability.replace("-", "."), "i"));
  expect(after(move).view.sides.opponent.team[0].ability).toBe(ability);
});

it("counts a turn of sleep once, though Early Bird halves it", () => {
  const [{ view }] = seen(
    { ability: "early-bird" },
    ["tackle", "rest"],
    ["move tackle", "move rest"],
    ["move tackle", "move rest"],
  ).slice(1);
  expect(view.sides.opponent.team[0].conditions).toMatchObject([{ id: "sleep", changes: 1 }]);
});

it("shows the true turns to the holder's side, and to the other once the usual five have passed", () => {
  const turns = shown(
    { item: "heat-rock" },
    ["splash", "sunny day, splash"],
    ["move splash", "move sunny-day"],
    ...waits(5),
  );
  const leftFor = (seat) => turns.map(({ position }) => position.view(seat).field[0].turnsLeft);
  expect(leftFor("opponent")).toEqual([7, 6, 5, 4, 3, 2]);
  expect(leftFor("player")).toEqual([4, 3, 2, 1, 3, 2]);
});

it("shows what a creature regained on its way out once it is back", () => {
  const turns = [
    ["move tackle", "move splash"],
    ["move splash", "switch 2"],
    ["move splash", "switch 1"],
  ];
  const hp = seen({ ability: "regenerator" }, ["tackle, splash", "splash"], ...turns).map(
    ({ view }) => view.sides.opponent.team[0].hp,
  );
  expect(hp).toEqual([hp[0], hp[0], 100]);
  expect(hp[0]).toBeLessThan(100);
});

it("offers a move that Imprison bars until the foe has shown it", () => {
  const turn = ["move splash", "move imprison"];
  expect(seen({}, ["splash, tackle", "imprison, tackle"], turn)).toEqual(
    seen({}, ["splash, tackle", "imprison, growl"], turn),
  );
  const [, { prompt }] = seen({}, ["splash, tackle", "imprison, tackle"], turn, [
    "move splash",
    "move tackle",
  ]);
  expect(prompt).toContain("Plain cannot use Tackle now.");
});

it("tells a trapped player so when they try to switch", () => {
  const [{ position }] = shown({ ability: "shadow-tag" }, ["splash", "splash"], ...waits(1));
  const command = { type: "choose", side: "player", choice: "switch 2" };
  expect(league.decide(stateOf(position), command, content)).toEqual({
    refused: "Plain cannot switch out now.",
  });
});
