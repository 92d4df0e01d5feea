/**
 * For each release of League's rules, a pack with every key and word that it added, and what random battles with that
 * pack came to. Neither is ever regenerated. A battle that goes differently here is a saved game that no longer verifies.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import {
  canonicalJson,
  decideAt,
  findGame,
  hashText,
  pinContent,
  startingHead,
  withAssetsInline,
} from "../packages/core/src/index.ts";
import { games } from "../packages/games/src/index.ts";
import { loadPacks } from "../packages/packs/src/node/index.ts";
import { digestOf, openingIn, plainOpening, randomBattle } from "./random-battles.ts";
import { withSharedInPlace } from "./released-schemas.ts";
import { vocabularyIn, vocabularyOf, withoutAdditions } from "./vocabulary.ts";

const FIXTURES = join(REPOSITORY, "test/fixtures");
const game = findGame(games, "league");
const read = (file) => JSON.parse(readFileSync(join(FIXTURES, file), "utf8"));
const load = (folder) => loadPacks({ references: [join(FIXTURES, folder, "league-pack")], games, game });
const [first, second] = ["format-1", "format-2"].map(load);

function unusedIn(schema, ...packs) {
  const used = new Set(packs.flatMap(({ pinned }) => vocabularyIn(pinned.content, schema)));
  return vocabularyOf(schema).filter((word) => !used.has(word));
}

function changedAmong(battles, packs, openingOf) {
  expect(Object.keys(battles).length).toBeGreaterThan(0);
  return Object.keys(battles).filter(
    (seed) => digestOf(randomBattle(packs, seed, openingOf)) !== battles[seed],
  );
}

describe("rules 1", () => {
  const released = read("format-1/league-battles.json");
  const { pinned } = first;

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
    const { content } = read("format-1/rules-1/league.schemas.json");
    expect(unusedIn(withoutAdditions(game.schemas.content, content), first)).toEqual([]);
  });

  test("the pack loads to the same content, which then held its pictures inline", () => {
    expect(pinContent(withAssetsInline(pinned.content, pinned.assets)).hash).toBe(released.content);
  });

  test("every battle with it goes as it did", () => {
    expect(changedAmong(released.battles, first, plainOpening)).toEqual([]);
  });
});

describe("rules 2", () => {
  const released = read("format-2/league-battles.json");

  test("the pack uses all the vocabulary that those rules added", () => {
    const { content } = withSharedInPlace(read("format-2/rules-2/league.schemas.json"));
    expect(unusedIn(content, first, second)).toEqual([]);
    expect(unusedIn(content, first)).toContain("step.trade");
  });

  test("the pack loads to the same content, with its pictures and sounds", () => {
    expect(second.pinned.hash).toBe(released.content);
    const kinds = [...second.pinned.assets.values()].map((uri) => uri.slice(0, uri.indexOf(";")));
    expect(new Set(kinds)).toEqual(new Set(["data:image/svg+xml", "data:audio/wav"]));
  });

  test.each(["solo", "pairs"])("every battle in its format %s goes as it did", (format) => {
    expect(changedAmong(released.battles[format], second, openingIn(format))).toEqual([]);
  });
});
