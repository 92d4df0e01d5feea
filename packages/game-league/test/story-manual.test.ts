/** The examples of docs/stories.md, as they are printed. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Playthrough, packsOf, REPOSITORY } from "@turnlog/testing";
import { expect, test } from "vitest";

const manual = readFileSync(join(REPOSITORY, "docs/stories.md"), "utf8");
const examples = [...manual.matchAll(/```yaml\r?\n(.*?)```/gs)].map(([, yaml]) => yaml);

test("each example has under 15 lines, and together they pass the check and play", () => {
  expect(examples.filter((yaml) => yaml.trim().split("\n").length >= 15)).toEqual([]);
  const packs = packsOf("league", ...examples.map((yaml) => `game: league\n${yaml}`));
  expect(packs.warnings.filter(({ file }) => !file.includes("lantern-league"))).toEqual([]);
  const game = new Playthrough(packs);
  game.play({ type: "start-trial", scene: "Ned", flags: "hatless", items: "lost-hat" });
  expect(game.text).toMatch(/You handed over a Lost Hat.\nYou got \$500./);
});
