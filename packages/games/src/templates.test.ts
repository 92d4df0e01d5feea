import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Playthrough, packsOf, REPOSITORY } from "@turnlog/testing";
import { expect, it } from "vitest";

const template = (game) =>
  packsOf(game, readFileSync(join(REPOSITORY, `datapacks/templates/${game}.yaml`), "utf8"));

it.each([
  ["knight", ["Ada", "ranger"], "Ada uses Aimed Shot!"],
  ["swingy", ["create", "Ada", "rogue"], "Ada the Rogue joins the roster."],
])("the %s template has no problem, and its class can be played", (game, opening, sign) => {
  const packs = template(game);
  expect(packs.game.checkContent(packs.pinned.content)).toEqual([]);
  expect(new Playthrough(packs).answer(...opening).auto(100).text).toContain(sign);
});
