import fc from "fast-check";
import { expect, test } from "vitest";
import { fragmentOf, parseRoute } from "./route.ts";

test("any save's name and position survive a real address", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), fc.nat(), (name, at) => {
      const route = { page: "watch", source: { kind: "save", name }, at };
      expect(parseRoute(new URL(fragmentOf(route), "http://localhost/").hash)).toEqual(route);
    }),
  );
});

test.each(["", "#", "#/save/", "#/nowhere/ash", "#save/ash"])("%j is the home page", (fragment) => {
  expect(parseRoute(fragment)).toEqual({ page: "home" });
});

test("a position that is no whole number is left out", () => {
  expect(parseRoute("#/save/100%?at=-1&battle=x")).toEqual({
    page: "watch",
    source: { kind: "save", name: "100%" },
  });
});
