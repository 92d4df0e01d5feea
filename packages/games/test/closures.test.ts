/** A published page must accept, refuse and explain exactly what the command line does. */
import { randomFromName, schemaProblems, toPlugin } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { validatorFor } from "../src/closures/validators.ts";
import { games } from "../src/index.ts";
import { validatorFor as ajvValidatorFor } from "../src/validators.ts";
import { commandsAt, walk } from "./walk.ts";

const ODD_VALUES = [null, true, -1, 0.5, 1e20, "", "odd", "🐉".repeat(40), "x".repeat(5000), [], [1], {}];
const ODD_KEYS = ["", "a/b~c", "constructor", "when", "multiply", "chance"];

/** A copy with one part, at any depth, changed, dropped or added. */
function spoiled(value, random) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || random.chance(1, 12)) return random.pick(ODD_VALUES);
  const key = random.pick(keys);
  if (Array.isArray(value))
    return random.chance(1, 6) ? [...value, value[key]] : value.with(key, spoiled(value[key], random));
  const { [key]: member, ...others } = value;
  if (random.chance(1, 8)) return others;
  if (random.chance(1, 8)) return { ...value, [random.pick(ODD_KEYS)]: member };
  return { ...value, [key]: spoiled(member, random) };
}

function verdictOf(validate, value) {
  const problems = schemaProblems(validate, value).map(
    ({ path, message }) => `${JSON.stringify(path)} ${message}`,
  );
  return { fits: validate(value), problems };
}

describe.each(games)("$id, rules $rules", (game) => {
  const { validators } = toPlugin(game, validatorFor);
  const random = randomFromName(game.id);

  function refusalsAmong(samples, tries) {
    let refusals = 0;
    for (const [validatorIn, value] of samples) {
      for (const each of [value, ...Array.from({ length: tries }, () => spoiled(value, random))]) {
        const expected = verdictOf(validatorIn(game.validators), each);
        expect(verdictOf(validatorIn(validators), each)).toEqual(expected);
        if (!expected.fits) refusals++;
      }
    }
    return refusals;
  }

  test("every command and event has a validator that needs no other keyword", () => {
    for (const validate of [...validators.commands.values(), ...validators.events.values()])
      expect(validate(null)).toBe(false);
  });

  test("content gets ajv's verdict, whole or spoiled", () => {
    const { content } = packsOf(game).pinned;
    expect(validators.content(content)).toBe(true);
    const withFewEntries = () =>
      Object.fromEntries(
        Object.entries(content).map(([key, member]) => [key, member[0]?.id ? [random.pick(member)] : member]),
      );
    const samples = Array.from({ length: 100 }, () => [(all) => all.content, withFewEntries()]);
    expect(refusalsAmong(samples, 8)).toBeGreaterThan(400);
  });

  test("commands and events get ajv's verdict, whole or spoiled", () => {
    const { heads, steps } = walk(game, "closures", 40, 5);
    const samples = [
      ...heads.flatMap(commandsAt).map((command) => [(all) => all.commands.get(command.type), command]),
      ...steps.map(({ event }) => [(all) => all.events.get(event.type), event.data]),
    ];
    expect(refusalsAmong(samples, 3)).toBeGreaterThan(samples.length);
  });
});

test("a keyword that only ajv knows is refused, and never skipped", () => {
  const schema = { type: "number", multipleOf: 2 };
  expect(ajvValidatorFor("even", schema)(3)).toBe(false);
  expect(() => validatorFor("even", schema)(3)).toThrow("cannot use the keyword multipleOf");
});
