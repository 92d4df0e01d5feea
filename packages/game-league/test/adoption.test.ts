/** No edit of the packs leaves a save that cannot be won. */
import { diceFor } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { beforeEach, expect, test } from "vitest";
import { league } from "../src/index.ts";
import { Adventure, SMALL_REGION } from "./small-region.ts";

let state = null;
beforeEach(() => {
  state ??= new Adventure().go("field").beat("kid").go("city").beat("boss").head.state;
});

const edited = (edit) => packsOf("league", edit(SMALL_REGION)).pinned.content;
const decide = (command, content) => league.decide(state, command, content, diceFor("a").bot(0));
const needing = (key) => (yaml) => yaml.replace("to: peak, badge: Top Badge", `to: peak, item: ${key}`);

test.each([
  ["its badge is renamed", (yaml) => yaml.replaceAll("Top Badge", "Tip Badge")],
  [
    "a beaten trainer gives the key",
    (yaml) => needing("ether")(yaml).replace("reward: pass", "reward: [pass, ether]"),
  ],
  [
    "the key lies at a visited place",
    (yaml) => needing("ether")(yaml).replace("finds: [potion]", "finds: [ether]"),
  ],
  ["the key is in the starting bag", (yaml) => needing("ether")(yaml).replace("master-ball: 7", "ether: 1")],
])("a way is open when %s", (_, edit) => {
  const content = edited(edit);
  expect(league.canAdopt(state, content)).toBe("now");
  expect(decide({ type: "go", place: "peak" }, content)).toEqual([
    { type: "PlaceEntered", data: { place: "peak" } },
  ]);
  expect(JSON.stringify(league.prompt(state, content).status)).toContain("Badges: 1 of 1");
});

test("a player who is cut off from a key can go to the start", () => {
  const content = edited((yaml) =>
    yaml
      .replace(/\bhome\b/gi, "Farm")
      .replace(/\bfield\b/gi, "Meadow")
      .replace(/\bkid\b/gi, "Lad")
      .replace("item: pass, closed", "trainer: lad, closed")
      .replace("badge: Top Badge } }", "trainer: lad } }"),
  );
  expect(decide({ type: "go", place: "meadow" }, content).refused).toContain("a win over Lad");
  expect(league.prompt(state, content).choices[0].action.command).toEqual({ type: "go", place: "farm" });
});

test("the game is won if a beaten trainer becomes the final one, and only then", () => {
  const content = edited((yaml) => `${yaml}  final: boss`);
  const { command } = league.prompt(state, content).choices[0].action;
  expect(decide(command, content)).toEqual([{ type: "GameWon", data: {} }]);
  expect(decide(command, edited(String))).toHaveProperty("refused");
});
