import { findGame } from "@turnlog/core";
import { games } from "@turnlog/games";
import { packFile } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { excerptOf, PackError } from "../src/index.ts";
import { checkPacks, loadPacks } from "../src/node/index.ts";
import { contentOf, FIELDS, problemsOf } from "./scratch-pack.ts";
import { wrongPacks } from "./wrong-packs.ts";

test.each(wrongPacks)("%s", (_, yaml, problems) => {
  expect(problemsOf({ "mine.yaml": yaml })).toEqual(problems);
});

describe("across files", () => {
  test("one id in two files names both", () => {
    const files = {
      "p/a.yaml": "moves:\n  Vine Whip: {power: 1}",
      "p/b.yml": "moves:\n  vine-whip: {power: 2}",
    };
    expect(problemsOf(files, "p")).toEqual([
      'p/b.yml:2:3: error: The move "vine-whip" is already defined at p/a.yaml:2:3. Keep one of the two.',
    ]);
  });

  test("a circle of extends is named once", () => {
    expect(problemsOf({ "a.yaml": "extends: b.yaml", "b.yaml": "extends: [a.yaml]" })).toEqual([
      'b.yaml:1:11: error: These packs extend each other in a circle: a -> b -> a. Remove one "extends".',
    ]);
  });

  test("a missing field is blamed on the pack that defined the entry, unless a later one gives it", () => {
    const files = {
      "a.yaml": "moves:\n  zap: {type: electric}",
      "b.yaml": "moves:\n  zap: {accuracy: 50}",
      "c.yaml": "moves:\n  zap: {power: 50}",
    };
    expect(problemsOf(files, "a.yaml", "b.yaml")).toEqual([
      'a.yaml:2:3: error: The move "zap" needs "power", which must be a whole number from 1 to 9999.',
    ]);
    expect(problemsOf(files, "a.yaml", "c.yaml")).toEqual([]);
  });

  test("a pack that is not there makes nothing else unknown", () => {
    const files = {
      "a.yaml": "extends: [base]\nspecies:\n  Mine: {moves: [own], base_exp: -1}",
      "base.yaml": "",
    };
    expect(problemsOf(files)).toEqual([
      'a.yaml:1:11: error: There is no pack "base". Did you mean "base.yaml"?',
      'a.yaml:3:34: error: "base_exp" of the species "Mine" must be a whole number from 0 to 9999, not -1.',
    ]);
  });

  test("a pack that stands alone hears all that it lacks", () => {
    const messages = problemsOf({ "a.yaml": `extends: []\nspecies:\n  Mine: {${FIELDS}}` });
    expect(messages.map((each) => each.split(/: error: |\. /)[1])).toEqual([
      "There is no leader to beat",
      "There is no starter",
      'Unknown type "rock" in "types" of the species "Mine"',
      'Unknown move "tackle" in "moves" of the species "Mine"',
    ]);
  });

  test("the classic pack landing on one that stands alone is warned of", () => {
    expect(problemsOf({ "a.yaml": "extends: []", "b.yaml": "name: B" }, "a.yaml", "b.yaml")).toEqual([
      'b.yaml:1:1: warning: This pack has no "extends", so pokemon-classic is applied over the packs before it. If that is not meant, add "extends: []".',
    ]);
  });
});

describe("a pack for another game", () => {
  const pokemon = findGame(games, "pokemon");
  const chess = {
    ...pokemon,
    id: "chess",
    schemas: { content: { type: "object", properties: { pieces: {} } } },
  };
  const failure = (yaml, game) => () =>
    loadPacks({ references: [packFile(yaml)], games: [pokemon, chess], game });

  test("is refused", () => {
    expect(failure("game: chess", pokemon)).toThrow(
      ':1:7: error: This pack is for the game "chess", so it cannot be used with "pokemon".',
    );
    expect(failure("name: Mine", chess)).toThrow(
      ':1:1: error: This pack names no game, so it is for "pokemon". To use it with "chess", add "game: chess".',
    );
  });

  test("that does not say so gets one error", () => {
    expect(failure("pieces: 1\nboard: 2", pokemon)).toThrow(
      /have 1 error.*:1:1: error: "pieces" is not a key of "pokemon" packs. To write for another game, add "game: chess"\./s,
    );
  });
});

describe("the source line", () => {
  const excerpt = (yaml) => excerptOf(checkPacks([packFile(yaml)], games).problems[0]);

  test("has its caret under the spot after wide characters", () => {
    expect(excerpt("moves:\n  火🔥: {type: fire, power: 0}")).toEqual([
      "  2 |   火🔥: {type: fire, power: 0}",
      "    |                             ^",
    ]);
  });

  test("shows a tab, and no control character", () => {
    expect(excerpt("moves:\n\ta: \u001b[2J")).toEqual(["  2 | →a: \ufffd[2J", "    | ^"]);
  });

  test("is cut around the spot when it is long", () => {
    const [line, caret] = excerpt(`story: {welcome: ${"a".repeat(3000)}, oops: ${"b".repeat(3000)}}`);
    expect(line).toMatch(/^ {2}1 \| …a{48}, oops: b{44}…$/);
    expect(caret.indexOf("^")).toBe(line.indexOf("oops"));
  });
});

test("loading throws every problem, and prints the first twenty", () => {
  const yaml = `moves:\n${Array.from({ length: 30 }, (_, n) => `  m${n}: {type: fire, power: 0}\n`).join("")}`;
  expect(() => contentOf(yaml)).toThrow(PackError);
  expect(() => contentOf(yaml)).toThrow(
    expect.objectContaining({
      problems: expect.objectContaining({ length: 30 }),
      message: expect.stringMatching(/^The packs have 30 errors\.(?!.*"m20").*"m19"/s),
      nextStep: expect.stringContaining("pack check"),
    }),
  );
});
