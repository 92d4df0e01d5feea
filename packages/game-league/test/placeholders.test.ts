import { Playthrough, packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { league } from "../src/index.ts";
import { SMALL_REGION } from "./small-region.ts";

test("the campaign's texts name the player and the first of the party", () => {
  const yaml = SMALL_REGION.replace("Hello!", '"Hello, {trainer}!"')
    .replace("Bye!", '"Good {creature}!"')
    .replace("A guard is in the way.", '"Stop, {trainer}."')
    .replace("    finds:", '    description: "{creature} sniffs."\n    finds:');
  const story = '  story: { starter_offer: "Pick, {trainer}.", goodbye: "Rest, {creature}." }';
  const packs = packsOf("league", yaml + story);
  expect(packs.warnings).toEqual([]);
  const game = new Playthrough(packs);
  game.answer("Ada");
  expect(game.prompt.status[0].text).toBe("Pick, Ada.");
  game.answer("pup");
  game.play({ type: "go", place: "field" });
  expect(game.play({ type: "go", place: "city" }).refused).toMatch(/^Stop, Ada\./);
  game.play({ type: "challenge", trainer: "kid" });
  game.play({ type: "choose", side: "player", choice: "move smite" });
  const lines = [...game.lines, ...league.goodbye(packs.pinned.content, game.head.state)];
  expect(lines.map(({ text }) => text)).toEqual(
    expect.arrayContaining(["Pup sniffs.", 'Kid: "Hello, Ada!"', 'Kid: "Good Pup!"', "Rest, Pup."]),
  );
});

test("one that would not be filled in gets a warning", () => {
  const yaml = SMALL_REGION.replace("Hello!", '"{Trainer} and {player name}"').replace(
    "Pass: {",
    'Pass: { description: "For {trainer}",',
  );
  const { warnings } = packsOf("league", `${yaml}  story: { welcome: "Hi, {trainer}" }`);
  expect(warnings.map(({ message }) => message.replace(/ is no placeholder.*written\./, ":"))).toEqual([
    "{trainer}: This text can hold none.",
    "{Trainer}: Did you mean {trainer}?",
    "{player name}: Use {trainer} or {creature}.",
    "{trainer}: This text can hold none.",
  ]);
});
