import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { scratchFolder } from "@turnlog/testing";
import { expect, test } from "vitest";
import { describeInChromium, eventually, site } from "./site.ts";

const packWith = (speed, more = "") => `name: The Marsh
moves:
  Mud Shot: {type: ground, power: 55}
species:
  Mudlet:
    types: [water, ground]
    base_stats: {hp: 1, attack: 2, defense: 3, special_attack: 4, special_defense: 5, speed: ${speed}}
    base_exp: 62
    growth_rate: fast
    learnset: {8: Mud Shot}
    ${more}`;
const MUDLET = { pack: "given:1", table: "species", id: "mudlet" };

async function marsh(yaml = packWith(6)) {
  const folder = scratchFolder({ "pack.yaml": yaml });
  const served = await site({ packs: [folder] });
  const ask = async (path, init) => {
    const response = await fetch(`${served.origin}/api/dex${path}`, init);
    return { status: response.status, ...(await response.json()) };
  };
  const headers = { Authorization: `Bearer ${served.token}`, "Content-Type": "application/json" };
  return {
    ...served,
    save: (text, name = "pack.yaml") => writeFileSync(join(folder, name), text),
    search: (search = "") => ask(`?${new URLSearchParams({ pack: "given:1", search })}`),
    entry: (asked = MUDLET) => ask(`/entry?${new URLSearchParams(asked)}`),
    trial: (asked) => ask("/trials", { method: "POST", headers, body: JSON.stringify(asked) }),
  };
}

test.each([
  ["", "species", "mudlet"],
  ["GROUND water", "species", "mudlet"],
  ["rock", "species", "onix"],
  ["mudshot", "moves", "mud-shot"],
])("a search for %j finds first, among the %s, %s", async (search, table, id) => {
  const { listings } = await (await marsh()).search(search);
  expect(listings[0]).toMatchObject({ table, id });
});

test("the dex has its pack's pictures before any save does", async () => {
  const { origin, save, entry } = await marsh();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  save(svg, "mud.svg");
  save(packWith(6, "sprite: mud.svg"));
  await eventually(async () => (await entry()).portrait.sprite).toMatch(/^sha256:/);
  const asset = async (name) => (await fetch(`${origin}/api/asset?name=${name}`)).json();
  expect(await asset((await entry()).portrait.sprite)).toEqual({
    uri: `data:image/svg+xml;base64,${btoa(svg)}`,
  });
  expect(await asset("mud.svg")).toEqual({ uri: null });
});

test("a broken pack stays as it last loaded, until what it lacks arrives", async () => {
  const { save, search, entry, trial } = await marsh();
  const summary = async () => (await entry()).summary;
  expect(await summary()).toBe("Total 21");
  save(packWith(85, "sprite: mud.svg"));
  await eventually(async () => (await search()).problems).toEqual([
    expect.objectContaining({ severity: "error", where: expect.stringMatching(/pack.yaml:11:13$/) }),
  ]);
  expect(await summary()).toBe("Total 21");
  expect(await trial(MUDLET)).toMatchObject({ status: 422, error: expect.stringContaining("has errors") });
  save('<svg xmlns="http://www.w3.org/2000/svg"/>', "mud.svg");
  await eventually(summary).toBe("Total 100");
  expect((await search()).errors).toBe(0);
});

test("a pack whose file is emptied keeps its game, and says so", async () => {
  const { save, search } = await marsh("game: league");
  const { tables } = await search();
  save("");
  await eventually(async () => (await search()).problems[0]?.message).toContain('Put back "game: league"');
  expect((await search()).tables).toEqual(tables);
});

test("what is not in a dex is turned down", async () => {
  const { entry, trial } = await marsh();
  expect((await entry({ ...MUDLET, id: "mew" })).status).toBe(404);
  expect((await entry({ ...MUDLET, pack: "." })).status).toBe(404);
  expect((await entry({ ...MUDLET, pack: "knight-classic" })).error).toBe("Knight has no dex.");
  expect((await trial({ ...MUDLET, level: 101 })).status).toBe(400);
  expect((await trial({ ...MUDLET, table: "moves", id: "tackle" })).status).toBe(422);
});

describeInChromium("the dex", (visit) => {
  test("on a phone, by keyboard, an author finds a species, edits it and tries it", async () => {
    const { server, saves, save } = await marsh();
    const address = server.addressOf({ page: "dex", pack: server.dexPack });
    const page = await visit(address, { viewport: { width: 375, height: 800 } });
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    await page.getByRole("searchbox").waitFor();
    await page.keyboard.type("/water");
    await eventually(() => page.locator(".dex-finder .dex-row").count()).toBe(2);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await eventually(() => page.locator(":focus").textContent()).toMatch(/^Mudlet waterground$/i);
    expect(page.requested.filter((url) => /viewer\/(pokemon|league)-/.test(url))).toEqual([]);

    save(packWith("fast"));
    await eventually(() => page.getByRole("alert").textContent()).toContain("pack.yaml:7:");
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    expect(violations.filter(({ impact }) => impact !== "minor").map(({ id }) => id)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

    await page.keyboard.press("t");
    await page.getByText("The pack has errors").waitFor();

    save(packWith(85));
    await page.getByText("Base stats, 100 in all").waitFor();
    await eventually(() => page.getByRole("alert").count()).toBe(0);

    save(packWith(85).replace("Mudlet", "Mudkit"));
    await page.waitForURL(/id=mudkit/);
    await page.getByRole("article", { name: "Mudkit" }).waitFor();
    await page.keyboard.press("t");
    await page.locator(".stage").waitFor();
    const { head } = await saves.resume(await saves.catalogue.get("trial-1"));
    expect(head.game.summary(head.state, head.pinned.content)).toBe("trial, Tester with Mudkit, level 50");
  });
});
