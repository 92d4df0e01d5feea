/** What the campaign gives the views that have pictures. */
import { beatsAt, sceneAt } from "@turnlog/core";
import { expect, test } from "vitest";
import { evolve } from "../src/model/evolve.ts";
import { initial } from "../src/model/state.ts";
import { Adventure } from "./small-region.ts";

const cardOf = (game, label) => game.prompt.choices.find((choice) => choice.label === label).card;

test("a creature's sheet has its way to the next level, its stats and its moves", () => {
  const game = new Adventure().go("field").catchOne().answer("party", "pup");
  const { figure, ratings, entries } = game.prompt.sheet;
  // At a medium fast rate, level 5 takes 125 points and level 6 takes 216.
  expect(figure.gauges[1]).toEqual({ kind: "experience", value: game.starter.experience - 125, max: 91 });
  expect(ratings.map(({ label }) => label)).toEqual(["Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed"]);
  expect(entries[0]).toMatchObject({ name: "Smite", value: "40/40 PP" });
});

test("any two of the party can change places", () => {
  const game = new Adventure().go("field").catchOne().catchOne();
  expect(game.answer("party", "reorder", "3", "2").campaign.party).toEqual([0, 2, 1]);
});

test("a ware has an icon for its kind, and says whom it is for", () => {
  const game = new Adventure().answer("shop");
  const shapes = ["Potion", "Ember Scroll", "Fire Stone"].map((label) => cardOf(game, label).icon.shape);
  expect(shapes).toEqual(["bottle", "scroll", "gem"]);
  expect(cardOf(game, "Ember Scroll")).toMatchObject({
    value: "$100",
    text: expect.stringMatching(/power 40.*For Pup\.$/),
  });
});

test("a card that cannot be chosen says why", () => {
  const game = new Adventure().go("field").answer("bag", "potion");
  expect(cardOf(game, "Pup").text).toBe("It would do nothing for Pup.");
});

test("a badge is staged with the party, and takes its place among the badges", () => {
  const { head } = new Adventure()
    .go("field")
    .beat("kid")
    .go("city")
    .do({ type: "challenge", trainer: "boss" });
  const [{ staging }] = beatsAt(head, { type: "LeaderBeaten", data: { leader: "boss", badge: "Top Badge" } });
  expect(staging).toMatchObject({ figures: [{ id: "pup" }], collection: [{ label: "Top Badge" }] });
});

test("whoever can come into a battle has a card, with its best hit", () => {
  const game = new Adventure().go("field").catchOne().answer("look", "switch");
  expect(cardOf(game, "Mouse")).toMatchObject({
    figure: { id: "mouse", level: 3 },
    text: expect.stringMatching(/^Scratch ~\d+%$/),
  });
});

test("the stage shows a new level as soon as it is gained", () => {
  const { head, events } = new Adventure().go("field").beat("kid");
  const gained = events.findIndex(({ type }) => type === "LevelGained");
  const state = events.slice(0, gained + 1).reduce(evolve, initial);
  expect(sceneAt({ ...head, state })).toMatchObject({
    kind: "battle",
    player: { level: events[gained].data.level },
  });
});
