import { findGame } from "@turnlog/core";
import { expect, test, vi } from "vitest";
import { games } from "./index.ts";
import { lazyPlugin, outlineOf } from "./lazy-plugin.ts";

test("a game can be listed and found without being loaded, and is loaded once", () => {
  const swingy = findGame(games, "swingy");
  const load = vi.fn(() => swingy);
  const lazy = lazyPlugin(JSON.parse(JSON.stringify(outlineOf(swingy))), load);
  expect(findGame([lazy], "swingy", 1).title).toBe("Swingy");
  expect(lazy.arena).toBeUndefined();
  expect(load).not.toHaveBeenCalled();

  expect(lazy.initial).toBe(swingy.initial);
  expect({ ...lazy }).toEqual(swingy);
  expect(load).toHaveBeenCalledOnce();
});
