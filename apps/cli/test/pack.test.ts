import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { describe, expect, test } from "vitest";

const WRONG = "moves:\n  ember: {power: 0}\nspecies:\n  Onix: {moves: []}\n";

test("pack list names the bundled packs, and no template", async () => {
  const user = new User();
  const [text, json] = await Promise.all([user.run("pack list"), user.run("pack list --json")]);
  expect(text.stdout).toContain("pokemon-classic: Pokémon Classic 1.0.0, for pokemon");
  expect(JSON.parse(json.stdout)).toContainEqual(
    expect.objectContaining({ id: "pokemon-classic", game: "pokemon" }),
  );
  expect(readdirSync(user.folder)).toEqual([]);
});

describe("pack new", () => {
  test("gives a pack that checks, with the schema that pack schema prints", async () => {
    const user = new User();
    expect((await user.run("pack new mine")).stdout).toContain("turnlog play --pack mine");
    const [check, schema] = await Promise.all([user.run("pack check mine"), user.run("pack schema Pokémon")]);
    expect(check).toEqual({
      status: 0,
      stdout: "mine is a good pokemon pack.\n  Adds 1 move: cinder-bite\n  Adds 1 species: cinderpup\n",
      stderr: "",
    });
    expect(readFileSync(join(user.folder, "mine/pack.schema.json"), "utf8")).toBe(schema.stdout);
  });

  test.each(["mine", "mine/pack.yaml"])("never overwrites %s", async (target) => {
    const user = new User({ "mine/pack.yaml": "name: Mine" });
    expect(await user.run(`pack new ${target}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("already exists"),
    });
    expect(readdirSync(join(user.folder, "mine"))).toEqual(["pack.yaml"]);
    expect(readFileSync(join(user.folder, "mine/pack.yaml"), "utf8")).toBe("name: Mine");
  });

  test("takes an unknown game as wrong usage", async () => {
    expect(await new User().run("pack new mine --game chess")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("It must be pokemon"),
    });
  });
});

describe("pack check", () => {
  test("prints every problem as a compiler does, and fails", async () => {
    expect(await new User({ "a.yaml": WRONG }).run("pack check a.yaml")).toEqual({
      status: 1,
      stdout: "",
      stderr: `a.yaml:2:18: error: "power" of the move "ember" must be a whole number from 1 to 9999, not 0.
  2 |   ember: {power: 0}
    |                  ^

a.yaml:4:3: warning: Onix has no move, so it can only use struggle. Give it "moves".
  4 |   Onix: {moves: []}
    |   ^

Found 1 error and 1 warning.
`,
    });
  });

  test("prints JSON, even for a pack that is not there", async () => {
    const { status, stdout } = await new User({ "a.yaml": "" }).run("pack check a --json");
    expect(status).toBe(1);
    const message = expect.stringContaining('There is no pack "a". Did you mean "a.yaml"?');
    expect(JSON.parse(stdout)).toEqual({
      ok: false,
      problems: [{ severity: "error", file: "a", line: 1, column: 1, message }],
    });
  });

  test("passes with only warnings, and says what each layer does", async () => {
    const user = new User({
      "a.yaml": "species: {Onix: {moves: []}}",
      "b.yaml": "species: {Rattata: null}\nstarting_level: 5",
    });
    expect(await user.run("pack check a.yaml b.yaml")).toMatchObject({
      status: 0,
      stdout: `a is a good pokemon pack.
  Overrides 1 species: onix
b is a good pokemon pack.
  Removes 1 species: rattata
  Sets starting_level
Found no error, and 1 warning.
`,
    });
  });

  test("with --watch, checks again when a file is replaced or appears", async () => {
    const user = new User({ "p/a.yaml": WRONG });
    const save = (name, text) => {
      writeFileSync(join(user.folder, "draft"), text);
      renameSync(join(user.folder, "draft"), join(user.folder, name));
    };
    const watching = user.start("pack check p --watch --json");
    await watching.sees(/^\{"ok":false.*power.*\n/);
    save("p/a.yaml", "extends: ../base.yaml");
    await watching.sees(/^\{"ok":false.*There is no pack.*\n/);
    save("base.yaml", "name: Base");
    expect((await watching.sees(/^.+\n/))[0]).toBe('{"ok":true,"problems":[]}\n');
  });
});

test("pack show prints the merged content, by id, with defaults", async () => {
  const user = new User({ "a.yaml": "moves: {Zap Bolt: {type: electric, power: 70}}" });
  const [json, yaml] = await Promise.all([user.run("pack show a.yaml --json"), user.run("pack show a.yaml")]);
  const { moves, species } = JSON.parse(json.stdout);
  expect(moves["zap-bolt"]).toEqual({
    name: "Zap Bolt",
    type: "electric",
    power: 70,
    accuracy: 100,
    priority: 0,
    category: "special",
  });
  expect(species.onix.base_stats.defense).toBe(160);
  expect(yaml.stdout).toMatch(/^# Layers: pokemon-classic, then a\n.*\n {2}zap-bolt:/s);
});

test("play refuses a wrong pack with the same errors, and starts no save", async () => {
  const user = new User({ "a.yaml": WRONG });
  expect(await user.run("play --pack a.yaml")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a.yaml:2:18: error: "power"'),
  });
  expect(JSON.parse((await user.run("saves --json")).stdout)).toEqual([]);
});
