import { join } from "node:path";
import { currentGames, games } from "@turnlog/games";
import { filesIn, REPOSITORY } from "@turnlog/testing";
import { expect, test } from "vitest";
import { Draft } from "../src/draft/draft.ts";
import { deleteEntry, newEntry, renameEntry } from "../src/forms/entries.ts";
import { Sheet } from "../src/forms/sheet.ts";
import { kindOf, kindsIn, newItem } from "../src/forms/step-kinds.ts";
import { Workbench } from "../src/workshop/workbench.ts";

const DATAPACKS = filesIn(join(REPOSITORY, "datapacks"));
const templateOf = (game) => String(DATAPACKS.get(`templates/${game}.yaml`));

// One for all the tests, since a new one parses the bundled packs again.
const workshop = new Workbench(games, DATAPACKS, { folder: "mine" });

async function opened(id, text = templateOf(id)) {
  const draft = new Draft([["pack.yaml", text]]);
  const game = currentGames.find((each) => each.id === id);
  const studio = {
    draft,
    workshop,
    game,
    checked: undefined,
    selected: undefined,
    select: (selected) => Object.assign(studio, { selected }),
  };
  const errors = async () => {
    studio.checked = await workshop.check(new Map(draft.paths().map((path) => [path, draft.bytes(path)])));
    return studio.checked.problems
      .filter(({ severity }) => severity === "error")
      .map(({ message }) => message);
  };
  const sheetOf = async (...base) => {
    await errors();
    const merged = await workshop.valueAt(base);
    return new Sheet({
      draft,
      content: game.schemas.content,
      base,
      problems: studio.checked.problems,
      merged,
      opened: merged,
    });
  };
  await errors();
  return { studio, errors, sheetOf, text: () => draft.text("pack.yaml") };
}

test.each(currentGames.map(({ id }) => id))(
  "in %s a new entry of any table is valid, and so is a copy",
  async (game) => {
    const { studio, errors } = await opened(game);
    for (const { id: table, entries } of studio.checked.tables) {
      await newEntry(studio, table, "Brand New");
      const original = entries.find(({ inherited }) => inherited);
      // A copied place would have the original's trainers, who can wait in only one.
      if (original && table !== "places") await newEntry(studio, table, "A Copy", original.id);
      expect(await errors(), table).toEqual([]);
      if (!original || table === "places") continue;
      const [copy, first] = await Promise.all(
        ["a-copy", original.id].map((id) => studio.workshop.valueAt([table, id])),
      );
      expect(copy).toEqual({ ...first, id: "a-copy", name: "A Copy" });
    }
  },
);

test("a new species has a move, and a new move has power", async () => {
  const { studio, errors } = await opened("league");
  await newEntry(studio, "species", "Mossling");
  await newEntry(studio, "moves", "Moss Bomb");
  await errors();
  expect(studio.checked.problems).toEqual([]);
  expect(await studio.workshop.valueAt(["species", "mossling", "moves"])).toEqual(["tackle"]);
  expect(studio.selected).toEqual({ entry: { table: "moves", id: "moss-bomb" } });
});

test("a name that is taken, in any spelling, is refused", async () => {
  const { studio } = await opened("league");
  await expect(newEntry(studio, "moves", "VINEWHIP")).rejects.toThrow("The move Vine Whip exists already.");
  expect(() => renameEntry(studio, { table: "moves", id: "frost-nip" }, "tackle")).toThrow(
    "The move Tackle exists already.",
  );
  expect(studio.draft.canUndo).toBe(false);
});

test("an inherited entry is renamed by its name, and deleted by null", async () => {
  const { studio, text } = await opened("pokemon", "");
  renameEntry(studio, { table: "species", id: "onix" }, "Rocky");
  expect(text()).toBe("species:\n  onix:\n    name: Rocky\n");
  deleteEntry(studio, { table: "species", id: "onix" });
  expect(text()).toBe("species:\n  onix: null\n");
});

test("changing an inherited entry writes only the difference, and resetting leaves nothing", async () => {
  const { sheetOf, text } = await opened("league", "game: league\n");
  const at = (...steps) => ["species", "floepup", ...steps];
  const edits = [
    [at("base_stats", "speed"), 99],
    [at("moves", 0), undefined],
    [at("learnset", "6"), undefined],
  ];
  for (const [path, value] of edits) (await sheetOf(...at())).set(path, value);
  expect(text()).toBe(
    "game: league\n\nspecies:\n  floepup:\n    base_stats: { speed: 99 }\n    moves: [pound]\n    learnset: { 6: null }\n",
  );
  const sheet = await sheetOf(...at());
  expect(sheet.valueAt(at("base_stats"))).toMatchObject({ hp: 72, speed: 99 });
  expect([sheet.valueAt(at("learnset", "6")), sheet.valueAt(at("learnset", "9"))]).toEqual([
    undefined,
    ["water-gun"],
  ]);
  for (const key of ["base_stats", "moves", "learnset"]) sheet.reset(at(key));
  expect(text()).toBe("game: league\n");
});

test("a problem belongs to the field that it is about", async () => {
  const text = templateOf("league")
    .replace("chance: 30, inflict", "chance: 300, inflict")
    .replace("pp: 15", "ppp: 15");
  const sheet = await (await opened("league", text)).sheetOf("moves", "frost-nip");
  const messagesAt = (...steps) =>
    sheet.problemsAt(["moves", "frost-nip", ...steps], false).map(({ message }) => message);
  expect(messagesAt("effects", 0, "chance")).toEqual([expect.stringContaining("300")]);
  expect(messagesAt()).toEqual([expect.stringContaining('Unknown key "ppp"')]);
  expect(messagesAt("effects", 1, "chance")).toEqual([]);
});

test("every kind of step starts valid, and the flags in use are known", async () => {
  const { studio, sheetOf, errors } = await opened(
    "league",
    "game: league\nextends: [league-core]\nscenes: { Bow: Hello }\nplaces: { Home: { kind: town } }\npeople: { Ned: { at: home } }\n" +
      "trainers: { Al: { team: [{ species: pup, level: 2 }] } }\nspecies:\n  Pup: { types: normal, base_exp: 9, growth_rate: fast, moves: pound, starter: true, " +
      "base_stats: { hp: 9, attack: 9, defense: 9, special_attack: 9, special_defense: 9, speed: 9 } }\n",
  );
  const path = ["people", "ned", "scene"];
  const sheet = await sheetOf("people", "ned");
  const schema = sheet.schemaAt(path);
  // With its ending before its stop, the game can be won.
  const kinds = kindsIn(schema).toReversed();
  sheet.set(
    path,
    kinds.map((kind) => newItem(kind, schema, [], studio.checked.tables)),
  );
  expect(await errors()).toEqual([]);
  const steps = await studio.workshop.valueAt(path);
  expect(steps.map((step) => kindOf(step, schema))).toEqual(kinds);
  expect(new Set(steps.flatMap(Object.keys))).toEqual(
    new Set([...schema.items["x-step"].deeds, "if", "answers"]),
  );
  expect(studio.checked.coined).toEqual({ flag: ["new-flag"] });
});

test("a copy of an inherited entry keeps each of its pictures", async () => {
  const { studio, errors } = await opened("league", "game: league\nextends: [../base]\n");
  const picture = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}"/>`;
  const base = {
    "pack.yaml": "game: league\nspecies: {floepup: {sprite: front.svg, back_sprite: back.svg}}",
    "front.svg": picture(1),
    "back.svg": picture(2),
  };
  await studio.workshop.check(
    new Map(Object.entries(base).map(([path, text]) => [`../base/${path}`, Buffer.from(text)])),
  );
  await errors();
  await newEntry(studio, "species", "Twin", "floepup");
  expect(await errors()).toEqual([]);
  const { sprite, back_sprite } = await studio.workshop.valueAt(["species", "floepup"]);
  expect(await studio.workshop.valueAt(["species", "twin"])).toMatchObject({ sprite, back_sprite });
});
