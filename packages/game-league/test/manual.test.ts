import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeMove } from "@turnlog/battle-content";
import { diceFor } from "@turnlog/core";
import { Playthrough, packsOf, REPOSITORY } from "@turnlog/testing";
import { expect, it } from "vitest";
import { rulebookOf } from "../../battle/src/compile/rulebook.ts";
import { decideChoices, startBattle } from "../../battle/src/engine/decide.ts";
import { MAX_DEPTH, MAX_EFFECTS } from "../../battle/src/engine/turn.ts";
import { lineupOf } from "../../battle/src/teams/member.ts";
import { viewOf } from "../../battle/src/views/view.ts";
import { teams } from "../src/teams.ts";

const read = (path) => readFileSync(join(REPOSITORY, path), "utf8");
const blocksOf = (language) =>
  [...read("docs/packs-league.md").matchAll(/```(\w+)\r?\n(.*?)```/gs)].flatMap(([, each, text]) =>
    each === language ? text : [],
  );
const [example, ...snippets] = blocksOf("yaml");

it("plays the manual's new status, weather, ability and move, which take under 30 lines", () => {
  expect(example.trim().split("\n").length).toBeLessThan(30);
  const { pinned, warnings } = packsOf("league", example);
  expect(warnings).toEqual([]);
  const rules = rulebookOf(pinned.content);
  const lineup = (paste) => lineupOf("Someone", teams.read(paste, pinned.content).team, rules);
  const lineups = { player: lineup(blocksOf("text")[0]), opponent: lineup("Furnaram\n- Splash") };
  const random = diceFor("manual").rules(0);

  const start = startBattle(lineups, rules, random).battle;
  const { battle, events } = decideChoices(
    start,
    { player: "move rime-lash", opponent: "move splash" },
    rules,
    random,
  );

  const { weather, sides } = viewOf(battle, "everything", rules);
  const [{ status, maxHp }] = sides.opponent.team;
  expect([weather, status]).toEqual(["whiteout", "frostbite"]);
  const nip = events.find(({ type, data }) => type === "DamageDealt" && data.source.id === "frostbite");
  expect(nip.data.damage).toBe(Math.floor(maxHp / 16));
  expect(describeMove(rules.move("rime-lash").data, pinned.content)).toContain("loses 1/16 of its max HP");
});

it("loads the manual's other examples and the template with no warning", () => {
  const packs = snippets.map((yaml) => (yaml.startsWith("game:") ? yaml : `game: league\n${yaml}`));
  expect(packsOf("league", ...packs, read("datapacks/templates/league.yaml")).warnings).toEqual([]);
});

it("loads the first example of a region with no warning, and its trainer can be fought", () => {
  const [, yaml] = /```yaml\r?\n(.*?)```/s.exec(read("docs/regions.md"));
  const packs = packsOf("league", yaml);
  expect(packs.warnings).toEqual([]);
  const game = new Playthrough(packs);
  game.play({ type: "start-trial", against: "nerys" });
  expect(game.text).toMatch(/Sea Cave.*Diver Nerys wants to battle!/s);
});

it("takes the usual entries as short as an author would write them, over league-core's own", () => {
  const yaml = `
game: league
moves:
  Ember:        { type: fire, power: 40, pp: 25, effects: [{ chance: 10, inflict: burn }] }
  Swords Dance: { type: normal, category: status, effects: [{ user: { stages: { attack: 2 } } }] }
  Giga Drain:   { type: grass, power: 75, drain: 1/2 }
  Fury Swipes:  { type: normal, power: 18, accuracy: 80, hits: 2-5 }
conditions:
  Frostbite:
    kind: status
    immune: [ice]
    hooks:
      - { when: end-of-turn, damage: 1/16, say: "{target} is nipped by frost!" }
      - { when: attacking, if: { category: special }, multiply: { damage: 1/2 } }
abilities:
  Blaze: { hooks: [{ when: attacking, if: { move_type: fire, hp_at_most: 1/3 }, multiply: { offense: 1.5 } }] }
items:
  Leftovers: { price: 4000, hooks: [{ when: end-of-turn, heal: 1/16 }] }
`;
  expect(packsOf("league", yaml).warnings).toEqual([]);
});

it("states the limits on effects that the rules have", () => {
  const page = read("docs/packs-league.md");
  expect(page).toContain(`set each other off | ${MAX_DEPTH} deep |`);
  expect(page).toContain(`between two choices | ${MAX_EFFECTS} |`);
});
