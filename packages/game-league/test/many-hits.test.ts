import { forecast, freshBuild, rulebookOf, worthOf } from "@turnlog/battle";
import { advance, decideAt, diceFor, startingHead } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";

const { game, pinned } = packsOf("league");
const rules = rulebookOf(pinned.content);
const [species] = pinned.content.species;
/** Two and three hits come 35% of the time each, and four and five 15%. */
const TWO_TO_FIVE = 0.35 * (2 + 3) + 0.15 * (4 + 5);

test("a move of two to five hits counts for the same in choosing moves as in a forecast", () => {
  const many = rules.move("bullet-seed");
  const single = { ...many, hits: undefined };
  expect(worthOf(many, species) / worthOf(single, species)).toBeCloseTo(TWO_TO_FIVE);

  const team = [freshBuild(species, 50, pinned.content, diceFor("1").bot(0))];
  const start = startingHead(game, "1", pinned);
  const { battle } = decideAt(start, game.teams.opening({ player: team, opponent: team })).reduce(
    (head, event) => advance(head, event, () => pinned),
    start,
  ).state;
  const damageWith = (move) =>
    forecast(battle, "player", move.id, Object.create(rules, { move: { value: () => move } })).damage;
  expect(damageWith(many) / damageWith(single)).toBeCloseTo(TWO_TO_FIVE);
});
