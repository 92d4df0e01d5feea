import { expect, test } from "vitest";
import { withSharedHoisted } from "./shared-schemas.ts";

const count = (more) => ({ type: "integer", "x-shared": "count", ...more });

test("a shared schema is written once, whatever its descriptions and defaults", () => {
  const pair = { "x-shared": "pair", items: count({ default: 1 }) };
  expect(withSharedHoisted({ properties: { a: count({ description: "A." }), b: pair } })).toEqual({
    properties: { a: { $ref: "#/definitions/count" }, b: { $ref: "#/definitions/pair" } },
    definitions: { count: count(), pair: { "x-shared": "pair", items: { $ref: "#/definitions/count" } } },
  });
});

test("two different schemas cannot share a name", () => {
  expect(() => withSharedHoisted({ properties: { a: count(), b: count({ maximum: 9 }) } })).toThrow(
    'Two different schemas are shared as "count".',
  );
});
