import { Playthrough, packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";

const ONE_HIT = "moves: {vine-whip: {power: 9999, priority: 9}}";
const facingBrock = (trainer, nickname, ...yaml) =>
  new Playthrough(packsOf("pokemon", ONE_HIT, ...yaml)).answer(
    trainer,
    "Bulbasaur",
    nickname,
    "leader",
    "fight",
  );
const status = (game) => game.prompt.status.map(({ text }) => text).filter(Boolean);

test.each([
  ["Ash", "Bulby", "Bulby", "Onix"],
  ["Ash", "ONIX", "Ash's ONIX", "Brock's Onix"],
  ["Brock", "Onix", "Brock's Onix", "Brock (opponent)'s Onix"],
])("%s's %s is told from Brock's Onix", (trainer, nickname, own, other) => {
  const { text } = facingBrock(trainer, nickname).answer("vine-whip");
  expect(text).toContain(`\n${own} used VINE WHIP!`);
  expect(text).toContain(`And it hit ${other} with`);
  expect(text).toContain(`\n${other} FAINTED!\n\n${own} WINS!`);
});

test("a battle shows the opponent's types", () => {
  expect(status(facingBrock("Ash", "")).slice(2)).toEqual([
    "Brock's Onix - Level 10",
    expect.stringMatching(/^HP: /),
    "Type: rock, ground",
  ]);
});

test("a move with no name of its own is shown in words, and any other as it was written", () => {
  const yaml = `moves:
  mud_slap: {type: ground, power: 1}
  U-turn: {type: bug, power: 1}
species: {bulbasaur: {moves: [tackle, vine-whip, mud-slap, u-turn]}}`;
  expect(facingBrock("Ash", "", yaml).prompt.choices).toMatchObject([
    { label: "Tackle" },
    { label: "Vine Whip" },
    { label: "Mud Slap" },
    { label: "U-turn" },
  ]);
});
