import { join } from "node:path";
import { games } from "@turnlog/games";
import { filesIn, REPOSITORY } from "@turnlog/testing";
import { expect, onTestFinished, test } from "vitest";
import { Workbench } from "./workbench.ts";

const DATAPACKS = filesIn(join(REPOSITORY, "datapacks"));
const TEMPLATE = new TextDecoder().decode(DATAPACKS.get("templates/league.yaml"));
const RIMEKIT = { table: "species", id: "rimekit" };

// One for all the tests, since a new one parses the bundled packs again.
const workshop = new Workbench(games, DATAPACKS, { folder: "home/marsh" });

async function opened() {
  const write = (text, path = "pack.yaml") => {
    if (path !== "pack.yaml") onTestFinished(() => workshop.check(new Map([[path, undefined]])));
    return workshop.check(new Map([[path, Buffer.from(text)]]));
  };
  return { write, checked: await write(TEMPLATE) };
}

const ownSpecies = ({ tables }) =>
  tables.find(({ id }) => id === "species").entries.flatMap(({ name, written }) => (written ? name : []));

test("the dex, the values and a trial follow the draft", async () => {
  const { write, checked } = await opened();
  expect(checked).toMatchObject({ ok: true, game: "league", name: "My pack", problems: [] });
  await write(TEMPLATE.replace("speed: 95", "speed: 96"));
  expect(await workshop.valueAt(["species", "rimekit", "base_stats", "speed"])).toBe(96);
  const { sections } = await workshop.dexEntry(RIMEKIT);
  expect(sections.find(({ kind }) => kind === "bars").items.at(-1)).toEqual({ label: "Speed", value: 96 });
  const { opening } = await workshop.opening(RIMEKIT, 7);
  expect(opening.player.team[0]).toMatchObject({ species: "rimekit", level: 7 });
});

test("an entry that cannot be read stays listed, with its dex page, and nothing can be tried", async () => {
  const { write } = await opened();
  const checked = await write(TEMPLATE.replace("types: [ice]", "types: [ice"));
  expect(checked).toMatchObject({ ok: false, problems: [{ file: "pack.yaml", line: 56 }] });
  expect(ownSpecies(checked)).toEqual(["Rimekit"]);
  expect(await workshop.dexEntry(RIMEKIT)).toMatchObject({ name: "Rimekit" });
  await expect(workshop.loaded()).rejects.toThrow("The pack has errors.");
});

test("an entry that is renamed beside an error is listed once", async () => {
  const { write } = await opened();
  const checked = await write(TEMPLATE.replace("Rimekit:", "Rimecat:").replace("power: 70", "power: [70"));
  expect(ownSpecies(checked)).toEqual(["Rimecat"]);
});

test("a slip in the name of the game keeps the game", async () => {
  const { write } = await opened();
  for (const line of ["game: leag", "game league"])
    expect(await write(TEMPLATE.replace("game: league", line))).toMatchObject({ ok: false, game: "league" });
  expect(await write("game: knight\nspecies: {}")).toMatchObject({ ok: false, game: "knight" });
});

test("a pack beside the draft can be extended, and an entry that two packs write is given whole", async () => {
  const { write } = await opened();
  await write("game: league\nmoves: {Tackle: {power: 41}}", "../base/pack.yaml");
  expect(await write("game: league\nextends: ../base")).toMatchObject({ ok: true, name: "marsh" });
  expect(await workshop.sourceOf({ table: "moves", id: "tackle" })).toMatch(/^tackle:.*normal.*power: 41/s);
});

test("a form's page still leads to its base once that has been edited", async () => {
  const { write } = await opened();
  const form = { table: "species", id: "snow-rimekit" };
  await write("species: {Snow Rimekit: {form_of: rimekit, base_stats: {speed: 5}}}", "forms.yaml");
  const before = await workshop.dexEntry(form);
  expect(JSON.stringify(before)).toContain('"label":"Base"');
  await write(TEMPLATE.replace("speed: 95", "speed: 96"));
  expect(JSON.stringify(await workshop.dexEntry(form))).toContain('"label":"Base"');
});
