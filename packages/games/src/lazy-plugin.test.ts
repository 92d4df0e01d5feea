import { findGame } from "@turnlog/core";
import { expect, test, vi } from "vitest";
import { games } from "./index.ts";
import { fetchedPlugin, lazyPlugin, stubOf } from "./lazy-plugin.ts";

test("a game can be listed and found without being loaded, and is loaded once", () => {
  const swingy = findGame(games, "swingy");
  const load = vi.fn(() => swingy);
  const lazy = lazyPlugin(JSON.parse(JSON.stringify(stubOf(swingy))), load);
  expect(findGame([lazy], "swingy", 1).title).toBe("Swingy");
  expect(lazy.arena).toBeUndefined();
  expect(load).not.toHaveBeenCalled();

  expect(lazy.initial).toBe(swingy.initial);
  expect({ ...lazy }).toEqual(swingy);
  expect(load).toHaveBeenCalledOnce();
});

test("a game whose code could not be fetched says so, and can be fetched again", async () => {
  const swingy = findGame(games, "swingy");
  const fetch = vi.fn().mockRejectedValueOnce(new Error("Offline")).mockResolvedValue(swingy);
  const fetched = fetchedPlugin(stubOf(swingy), fetch);
  await expect(fetched.fetchCode()).rejects.toThrow("Swingy could not be loaded.");
  expect(() => fetched.initial).toThrow("before its code was fetched");

  await fetched.fetchCode();
  await fetched.fetchCode();
  expect(fetched.initial).toBe(swingy.initial);
  expect(fetch).toHaveBeenCalledTimes(2);
});
