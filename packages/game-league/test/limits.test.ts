import { diceFor } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { expect, it } from "vitest";
import { rulebookOf } from "../../battle/src/compile/rulebook.ts";
import { choicesOf } from "../../battle/src/engine/choices.ts";
import { decideChoices, startBattle } from "../../battle/src/engine/decide.ts";
import { lineupOf } from "../../battle/src/teams/member.ts";
import { randomBuild, SEATS } from "./random-content.ts";

const MANY = (hook) => `[${Array(16).fill(hook).join(", ")}]`;
const PACK = `
game: league
moves:
  Wait: {type: normal, pp: 99, effects: [{say: Time passes.}]}
  Mirror: {type: normal, effects: [{user: {pick_move: own}}]}
  Hydra: {type: normal, effects: ${MANY("{say: Again!, user: {pick_move: own}}")}}
abilities:
  Restless: {hooks: [{when: entering, switch_out: random}, {when: any-time, switch_out: chosen}]}
  Vain:
    hooks: [{when: always, if: {at_least: {speed-ratio: 1, weight: 1}}, multiply: {speed: 2, weight: 2}}]
fallback_move: wait
`;

let rules = null;

/** The events of a battle between two like teams, who always take their first choice, for so many steps. */
function play(traits, steps) {
  rules ??= rulebookOf(packsOf("league", PACK).pinned.content);
  const random = diceFor("limits").rules(0);
  const build = {
    ...randomBuild(rules.content, random),
    ability: null,
    item: null,
    moves: ["wait"],
    ...traits,
  };
  const lineup = lineupOf("Someone", [build, build], rules);
  let { battle, events } = startBattle({ player: lineup, opponent: lineup }, rules, random);
  const all = [...events];
  for (let step = 0; step < steps && battle.result === null; step++) {
    const chosen = Object.fromEntries(SEATS.map((seat) => [seat, choicesOf(battle, seat, rules)[0]]));
    ({ battle, events } = decideChoices(battle, chosen, rules, random));
    all.push(...events);
  }
  return all;
}

const only = (type, events) => events.filter((event) => event.type === type).map(({ data }) => data);

it("lets effects set each other off 8 deep", () => {
  const used = only("MoveUsed", play({ moves: ["mirror"] }, 1));
  expect(used.filter(({ side, called }) => side === "player" && called)).toHaveLength(8);
});

it("runs 500 effects between two choices, and as many after the next", () => {
  const calledIn = (steps) =>
    only("MoveUsed", play({ moves: ["hydra"] }, steps)).filter(({ called }) => called);
  expect([calledIn(1).length, calledIn(2).length]).toEqual([500, 1000]);
});

it("lets effects switch nobody out once 12 creatures have come in during a turn", () => {
  const events = play({ ability: "restless" }, 20);
  const firstTurn = events.findIndex(({ type }) => type === "TurnStarted");
  expect(firstTurn).toBeGreaterThan(0);
  expect(only("SwitchedIn", events.slice(0, firstTurn))).toHaveLength(12);
});

it("ends in a draw after 1,000 turns", () => {
  const events = play({}, 2000);
  expect(only("TurnStarted", events).at(-1)).toEqual({ turn: 1000 });
  expect(events.at(-1)).toEqual({ type: "BattleEnded", data: { winner: null } });
});

it("lets a hook on Speed and weight ask for them", () => {
  expect(only("MoveUsed", play({ ability: "vain" }, 1))).toHaveLength(2);
});
