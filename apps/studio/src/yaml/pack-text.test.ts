import { currentGames } from "@turnlog/games";
import { describe, expect, test } from "vitest";
import { Draft } from "../draft/draft.ts";
import { PackText } from "./pack-text.ts";

const schemaOf = (game) => currentGames.find(({ id }) => id === game).schemas.content;

function editedFiles(files: Record<string, string>, edit: (pack: PackText) => void, game = "league") {
  const draft = new Draft(Object.entries(files));
  const pack = new PackText(draft, schemaOf(game));
  edit(pack);
  draft.apply(pack.changes);
  return Object.fromEntries(draft.paths().map((path) => [path, draft.text(path)]));
}

const edited = (text: string, edit: (pack: PackText) => void, game?: string) =>
  editedFiles({ "pack.yaml": text }, edit, game)["pack.yaml"];
const set = (text: string, path: string, value: unknown) =>
  edited(text, (pack) => pack.set(stepsOf(path), value));
const removed = (text: string, path: string) => edited(text, (pack) => pack.remove(stepsOf(path)));
/** `#0` is a position in a list. */
const stepsOf = (path: string) =>
  path.split(".").map((step) => (step.startsWith("#") ? Number(step.slice(1)) : step));

/** A species called A, with these lines. */
const a = (...lines: string[]) => `species:\n  A:\n${lines.map((line) => `    ${line}\n`).join("")}`;

describe("a value that is written", () => {
  test.each([
    ["keeps its comment", "base_exp: 5 # few", "base_exp", 60, "base_exp: 60 # few"],
    [
      "stays between its braces",
      "base_stats: {hp: 1,  speed: 2}",
      "base_stats.hp",
      9,
      "base_stats: {hp: 9,  speed: 2}",
    ],
    ["is left alone if it means the same", "weight: 1/2", "weight", 0.5, "weight: 1/2"],
    ["keeps its word for true", "starter: yes", "starter", false, "starter: no"],
    ["keeps quotes that were chosen", "description: 'Old'", "description", "It's", "description: 'It''s'"],
    ["loses quotes that were needed", 'description: "Note:"', "description", "Note", "description: Note"],
    ["gets quotes for a colon", "description: x", "description", "a: b", 'description: "a: b"'],
    ["gets quotes for a hash", "description: x", "description", "The #1", 'description: "The #1"'],
    ["gets quotes for null", "description: x", "description", "null", 'description: "null"'],
    ["needs none for a comma", "description: x", "description", "a, b", "description: a, b"],
    ["may follow a no-break space", "base_exp:\u00a05", "base_exp", 6, "base_exp:\u00a06"],
    ["fills a blank", "base_exp: # soon", "base_exp", 3, "base_exp: 3 # soon"],
    [
      "is found under any spelling of its level",
      "learnset: {08: ember}",
      "learnset.8.#0",
      "tackle",
      "learnset: {08: tackle}",
    ],
    ["becomes a list", "types: fire # hot", "types", ["fire", "ice"], "types: [fire, ice] # hot"],
    [
      "loses only the item that went",
      "moves: [Ember, Tackle, Hail]",
      "moves",
      ["ember", "hail"],
      "moves: [Ember, Hail]",
    ],
    [
      "gains a level in its place",
      "learnset: {5: a, 20: c}",
      "learnset.9",
      ["b"],
      "learnset: {5: a, 9: [b], 20: c}",
    ],
  ])("%s", (_, before, path, value, after) => {
    expect(set(a(before), `species.a.${path}`, value)).toBe(a(after));
  });

  test("of several lines is written as lines", () => {
    expect(set(a("description: x # why", "weight: 1"), "species.a.description", "One\nTwo")).toBe(
      a("description: |- # why", "  One", "  Two", "weight: 1"),
    );
  });

  test("in a short form grows into the long one", () => {
    const text = "moves:\n  M:\n    effects: [{damage: 1/8}]\n";
    expect(set(text, "moves.m.effects.#0.damage.times", "1/4")).toBe(text.replace("1/8", "1/4"));
    expect(set(text, "moves.m.effects.#0.damage.per", "count")).toBe(
      text.replace("1/8", "{times: 1/8, per: count}"),
    );
  });

  test("as one mapping for a list gets a dash", () => {
    expect(set(a("evolves:", "  into: b # soon", "  level: 5"), "species.a.evolves.#1", { into: "c" })).toBe(
      a("evolves:", "  - into: b # soon", "    level: 5", "  - into: c"),
    );
  });

  test("is found by a loose id only in a game that has them", () => {
    const text = "moves:\n  VINEWHIP: {power: 1}\n";
    const edit = (pack) => pack.set(["moves", "vine-whip", "power"], 2);
    expect(edited(text, edit)).toBe("moves:\n  VINEWHIP: {power: 2}\n");
    expect(edited(text, edit, "pokemon")).toBe(`${text}  vine-whip: {power: 2}\n`);
  });

  test("can be changed beside a malformed entry, but not inside one", () => {
    const text = "moves:\n  A: {power: 1}\n  B: {power: [\n";
    expect(set(text, "moves.a.power", 2)).toBe(text.replace("1", "2"));
    expect(() => set(text, "moves.b.power", 2)).toThrow("The YAML in pack.yaml has a mistake here.");
  });
});

describe("a new value", () => {
  test("goes where the schema has it", () => {
    expect(set(a("types: [ice]", "weight: 1 # kg"), "species.a.base_exp", 5)).toBe(
      a("types: [ice]", "base_exp: 5", "weight: 1 # kg"),
    );
  });

  test("follows the file's indentation, braces and blank lines", () => {
    const text =
      "species:\n    A:\n        base_stats: {hp: 1}\n        moves:\n        - ember\n\n    B:\n        weight: 1\n";
    expect(set(text, "species.C", { moves: ["hail"], base_stats: { speed: 2, hp: 3 } })).toBe(
      `${text}\n    C:\n        base_stats: {hp: 3, speed: 2}\n        moves:\n        - hail\n`,
    );
  });

  test("is as brief as the loader allows", () => {
    const effects = [{ if: [{ during: ["rain"] }], inflict: { condition: "burn" } }];
    expect(set("", "moves.M.effects", effects)).toBe(
      "moves:\n  M:\n    effects:\n      - { if: { during: [rain] }, inflict: burn }\n",
    );
  });

  test("gets a line of its own among items that have theirs", () => {
    expect(set(a("moves: [", "  ember # hot", "]"), "species.a.moves", ["ember", "hail"])).toBe(
      a("moves: [", "  ember, # hot", "  hail", "]"),
    );
  });

  test("goes into the file and the document that have its table", () => {
    const files = { "pack.yaml": "game: league\n", "m.yaml": "moves:\n  A: {pp: 1}\n---\nitems: {}\n" };
    expect(
      editedFiles(files, (pack) => {
        pack.set(["moves", "B", "pp"], 2);
        pack.set(["species", "C", "weight"], 3);
        pack.set(["name"], "Mine");
      }),
    ).toEqual({
      "pack.yaml": "name: Mine\ngame: league\n",
      "m.yaml": "moves:\n  A: {pp: 1}\n  B: {pp: 2}\n---\nitems: {}\n",
      "species.yaml": "species:\n  C:\n    weight: 3\n",
    });
  });

  test("does not bring back a table that the pack empties", () => {
    expect(set("places: null\n", "places.P.kind", "town")).toBe(
      "places: null\n---\nplaces:\n  P:\n    kind: town\n",
    );
  });
});

describe("a removal", () => {
  test("takes its own lines and no others", () => {
    expect(removed(a("# above", "weight: 1 # kg", "# below", "base_exp: 2"), "species.a.weight")).toBe(
      a("# above", "# below", "base_exp: 2"),
    );
  });

  test("of an entry's last key does not remove the entry", () => {
    expect(removed(a("base_stats: {hp: 1}"), "species.a.base_stats.hp")).toBe("species:\n  A: {}\n");
  });

  test("of the last entry takes the table's key too", () => {
    expect(removed(`game: league\n\n${a("weight: 1")}`, "species.a")).toBe("game: league\n");
  });
});

describe("a shared value", () => {
  const family = "species:\n  A:\n    <<: &a\n      moves: [ember] # hot\n    weight: 1\n  B:\n    <<: *a\n";

  test("changes for one entry only", () => {
    expect(set(family, "species.b.moves", ["ember", "hail"])).toBe(`${family}    moves: [ember, hail]\n`);
    expect(removed(family, "species.b.moves")).toBe(`${family}    moves: null\n`);
  });

  test("outlives the entry that had its anchor", () => {
    expect(removed(family, "species.a")).toBe("species:\n  B:\n    <<:\n      moves: [ember]\n");
  });

  test("stays as it was for its aliases, and for its anchor", () => {
    const text = "species:\n  A: {base_stats: &s {hp: 1}}\n  B: {base_stats: *s}\n";
    expect(set(text, "species.a.base_stats.hp", 2)).toBe(
      "species:\n  A: {base_stats: {hp: 2}}\n  B: {base_stats: {hp: 1}}\n",
    );
    expect(set(text, "species.b.base_stats.hp", 2)).toBe(text.replace("*s", "{<<: *s, hp: 2}"));
  });
});

test("an item that moves up takes its comment along", () => {
  const moved = (...lines: string[]) =>
    edited(a(...lines), (pack) => pack.moveUp(["species", "a", "moves"], 1));
  expect(moved("moves:", "  - ember # hot", "  - hail")).toBe(a("moves:", "  - hail", "  - ember # hot"));
  expect(moved("moves: [ember, hail, pound]")).toBe(a("moves: [hail, ember, pound]"));
});

test("references follow a rename in their own spelling, and other words do not", () => {
  const files = {
    "a.yaml": "types:\n  Mud: {against: {mud: 2}} # Mud\nmoves:\n  Mud: {type: MUD}\n",
    "b.yaml": a("description: Mud", "types: mud", "moves: [mud]"),
  };
  expect(editedFiles(files, (pack) => pack.rename("types", "mud", "Wet, Clay"))).toEqual({
    "a.yaml": 'types:\n  Wet, Clay: {against: {"wet,-clay": 2}} # Mud\nmoves:\n  Mud: {type: "Wet, Clay"}\n',
    "b.yaml": a("description: Mud", "types: wet,-clay", "moves: [mud]"),
  });
});
