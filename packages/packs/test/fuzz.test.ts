import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { contentErrors } from "@turnlog/core";
import { currentGames, games } from "@turnlog/games";
import { packFile, REPOSITORY, runsFor } from "@turnlog/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { excerptOf, type LoadedPacks, PackError, packAsJson } from "../src/index.ts";
import { loadPacks } from "../src/node/index.ts";
import { damage, edits, fragment } from "./damage.ts";

/** Either the content is sound and survives `pack show --json`, or each error points into the file. */
function expectVerdict(path, written) {
  writeFileSync(path, written);
  let loaded: LoadedPacks;
  try {
    loaded = loadPacks({ references: [path], games });
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    expect(error.problems.some(({ severity }) => severity === "error")).toBe(true);
    for (const problem of error.problems) {
      expect(problem.column).toBeGreaterThan(0);
      expect(problem.column).toBeLessThanOrEqual(problem.source.length + 1);
      expect(problem.message).not.toMatch(/undefined|\[object|must NOT|NaN/);
      expect(excerptOf(problem).join("")).not.toMatch(/\p{Cc}/u);
    }
    return;
  }
  expect(contentErrors(loaded.game, loaded.pinned.content)).toEqual([]);
  writeFileSync(path, packAsJson(loaded));
  expect(loadPacks({ references: [path], games }).pinned.hash).toBe(loaded.pinned.hash);
}

/** Values of every kind under the keys that the schema knows, so that they get past the first checks. */
function anythingLike(schema, around = []) {
  const scalar = fc.oneof(
    fc.constantFrom(null, true, "", "onix", "fire", "tackle", [], {}),
    fc.integer({ min: -1, max: 101 }),
  );
  const name = fc.constantFrom("onix", "Brock", "fire", "tackle", "new", "5", "name");
  const inner = schema.items ?? Object.values(schema.patternProperties ?? {})[0];
  const shared = schema["x-shared"];
  // A schema may hold itself.
  if (shared && around.includes(shared)) return scalar;
  const within = (each) => anythingLike(each, [...around, shared]);
  if (schema.properties) {
    const pairs = Object.entries(schema.properties).map(([key, each]) =>
      fc.tuple(fc.constant(key), within(each)),
    );
    const fields = fc.array(fc.oneof(...pairs), { maxLength: 3 }).map(Object.fromEntries);
    return fc.oneof({ arbitrary: fields, weight: 9 }, scalar);
  }
  if (inner === undefined) return scalar;
  const isList = schema.items && !schema["x-table"];
  const many = isList
    ? fc.array(within(inner), { maxLength: 3 })
    : fc.dictionary(name, within(inner), { maxKeys: 2 });
  return fc.oneof({ arbitrary: many, weight: 5 }, scalar);
}

test.each(currentGames)("a damaged $id pack never crashes the loader", ({ id }) => {
  const template = readFileSync(join(REPOSITORY, `datapacks/templates/${id}.yaml`), "utf8").replace(
    / *#.*/g,
    "",
  );
  const path = packFile("");
  fc.assert(
    fc.property(edits, (each) => expectVerdict(path, each.reduce(damage, template))),
    runsFor(id, fc.readConfigureGlobal().numRuns),
  );
});

test.each(currentGames)("wrong values in a $id pack never crash the loader", ({ id, schemas }) => {
  const path = packFile("");
  fc.assert(
    fc.property(anythingLike(schemas.content), (value) =>
      expectVerdict(path, JSON.stringify({ game: id, ...Object(value) })),
    ),
    runsFor(id, fc.readConfigureGlobal().numRuns),
  );
});

test("noise never crashes the loader", () => {
  const path = packFile("");
  const noise = fc.oneof(
    fc.uint8Array(),
    fc.array(fragment, { maxLength: 30 }).map((parts) => parts.join("")),
  );
  fc.assert(fc.property(noise, (written) => expectVerdict(path, written)));
});
