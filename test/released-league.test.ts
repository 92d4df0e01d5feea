/**
 * A pack with every key and word of League's rules 1, and what random battles with it came to when those rules were
 * released. Neither is ever regenerated. A battle that goes differently here is a saved game that no longer verifies.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@turnlog/testing";
import { expect, test } from "vitest";
import {
  advance,
  canonicalJson,
  decideAt,
  diceFor,
  findGame,
  hashText,
  pinContent,
  startingHead,
  withAssetsInline,
} from "../packages/core/src/index.ts";
import { games } from "../packages/games/src/index.ts";
import { loadPacks } from "../packages/packs/src/node/index.ts";
import { vocabularyIn, vocabularyOf, withoutAdditions } from "./vocabulary.ts";

const FOLDER = join(REPOSITORY, "test/fixtures/format-1");
const SEATS = ["player", "opponent"];
const STATS = ["hp", "attack", "defense", "special_attack", "special_defense", "speed"];
const MOST_CHOICES = 80;

const released = JSON.parse(readFileSync(join(FOLDER, "league-battles.json"), "utf8"));
const game = findGame(games, "league", 1);
const { pinned } = loadPacks({ references: [join(FOLDER, "league-pack")], games, game });
const { content } = pinned;

function randomBuild(random) {
  const idIn = (table) => random.pick(content[table]).id;
  const spread = (most) => Object.fromEntries(STATS.map((stat) => [stat, random.int(0, most)]));
  return {
    name: "Someone",
    species: idIn("species"),
    level: random.int(40, 60),
    gender: random.pick(["male", "female", null]),
    nature: random.pick(["serious", "adamant", "timid"]),
    ivs: spread(31),
    evs: spread(85),
    friendship: random.int(0, 255),
    ability: idIn("abilities"),
    item: random.chance(4, 5) ? idIn("items") : null,
    moves: [...new Set([1, 2, 3, 4].map(() => idIn("moves")))],
  };
}

/** The start of a hash of all the legal choices and events of a battle between random teams. */
function digestOfBattle(seed) {
  const random = diceFor(seed).bot(0);
  const entrant = (trainer) => ({ trainer, team: [1, 2, 3].map(() => randomBuild(random)) });
  const rules = game.battles.rulesOf(content);
  const history = [];
  let head = startingHead(game, seed, pinned);
  const play = (command) => {
    const events = decideAt(head, command);
    history.push(events);
    head = events.reduce((before, event) => advance(before, event, () => pinned), head);
  };
  play({ type: "start-match", player: entrant("Ada"), opponent: entrant("Bo") });
  for (let made = 0; made < MOST_CHOICES; made++) {
    const choicesOf = (seat) => rules.choices(game.battles.positionIn(head.state), seat).toSorted();
    const side = SEATS.find((seat) => choicesOf(seat).length > 0);
    if (side === undefined) break;
    const choices = choicesOf(side);
    const moves = choices.filter((choice) => choice.startsWith("move"));
    history.push(choices);
    play({
      type: "choose",
      side,
      choice: random.pick(moves.length > 0 && random.chance(3, 4) ? moves : choices),
    });
  }
  return hashText(canonicalJson(history)).slice(0, 8);
}

test("a match is dealt the same random teams, without which its log would not verify", () => {
  const [player, opponent] = ["Ada", "Bo"].map((trainer) => ({ trainer, team: null }));
  const deals = [5, 50, 100].flatMap((level) =>
    ["1", "2", "3"].map((seed) =>
      decideAt(startingHead(game, seed, pinned), { type: "deal-match", player, opponent, level }),
    ),
  );
  expect(deals.map((events) => events[3].type)).toEqual(deals.map(() => "BattleStarted"));
  expect(hashText(canonicalJson(deals)).slice(0, 8)).toBe("7d4bc528");
});

test("the pack uses the whole vocabulary of those rules", () => {
  const schemas = JSON.parse(readFileSync(join(FOLDER, "rules-1/league.schemas.json"), "utf8"));
  const schema = withoutAdditions(game.schemas.content, schemas.content);
  const used = new Set(vocabularyIn(content, schema));
  expect(vocabularyOf(schema).filter((word) => !used.has(word))).toEqual([]);
});

test("the pack loads to the same content, which then held its pictures inline", () => {
  expect(pinContent(withAssetsInline(content, pinned.assets)).hash).toBe(released.content);
});

test("every battle with it goes as it did", () => {
  const changed = Object.entries(released.battles).filter(
    ([seed, digest]) => digestOfBattle(seed) !== digest,
  );
  expect(changed.map(([seed]) => seed)).toEqual([]);
});
