import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packsOf, scratchFolder } from "@turnlog/testing";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");

function replaceIn(path, from, to) {
  const text = readFileSync(path, "utf8");
  expect(text).toContain(from);
  writeFileSync(path, text.replace(from, to));
}

test("an installation anywhere reads a bundled pack from the build, until one of its files changes", () => {
  const home = scratchFolder({});
  for (const path of ["package.json", "apps/cli/dist", "datapacks"]) {
    cpSync(join(ROOT, path), join(home, path), { recursive: true });
  }
  const show = (id) =>
    execFileSync(process.execPath, [join(home, "apps/cli/dist/turnlog.js"), "pack", "show", id], {
      encoding: "utf8",
    });
  const prebuilt = (id) => join(home, "apps/cli/dist/packs", `${id}.json`);
  expect(JSON.parse(readFileSync(prebuilt("pokemon-classic"), "utf8")).pinned.hash).toBe(
    packsOf("pokemon").pinned.hash,
  );

  // A name that only the build's copy has tells which of the two was read.
  for (const id of ["pokemon-classic", "swingy-classic"])
    replaceIn(prebuilt(id), '"name":"', '"name":"Prebuilt ');
  expect(show("pokemon-classic")).toContain("Prebuilt ");
  expect(show("swingy-classic")).toContain("Prebuilt ");

  replaceIn(join(home, "datapacks/pokemon-classic/moves.yaml"), "power: 40", "power: 41");
  expect(show("pokemon-classic")).toContain("power: 41");
  const sprites = join(home, "datapacks/swingy-classic/sprites");
  replaceIn(join(sprites, readdirSync(sprites)[0]), "<svg ", "<svg  ");
  expect(show("swingy-classic")).not.toContain("Prebuilt ");
});
