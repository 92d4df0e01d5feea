import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isObject, toId } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { readText } from "@turnlog/packs";
import { filesIn, packFrom, REPOSITORY } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CST, Lexer } from "yaml";
import { Draft } from "../src/draft/draft.ts";
import { editBetween } from "../src/draft/text-edit.ts";
import { PackText } from "../src/yaml/pack-text.ts";
import { fileSchema, isSame, schemaAt, valueIn } from "../src/yaml/values.ts";

const DATAPACKS = join(REPOSITORY, "datapacks");
const BUNDLED = filesIn(DATAPACKS);
const SHORT_FORMS = `game: league
extends: [league-core]
species:
  Pup:
    { types: normal, base_exp: 9, growth_rate: fast, moves: pound, starter: true,
      base_stats: { hp: 9, attack: 9, defense: 9, special_attack: 9, special_defense: 9, speed: 9 } }
trainers:
  Al: { team: [{ species: pup, level: 2 }] }
items:
  Hat: { price: 5, on_use: It fits. }
places:
  Home: { kind: town, gym: al }
people:
  Ned:
    at: home
    if: [calm, { not: gone, has: hat }]
    scene:
      - Hello. # first
      - { if: calm, then: { set: gone }, else: [Hm., { give: hat }] }
      - ask: Well?
        answers:
          Yes: # the usual
            - play: bow
            - { ask: Sure?, answers: { Quite: Good., No: [] } }
          No: { set: calm }
          Later:
      - { ask: And?, answers: [Nothing, { answer: This, if: gone, then: Oh. }] }
scenes:
  Bow:
  - He bows. # low
  - add: bows
  Nod: [He nods.]
  Wink: He winks.
`;
const PACKS = [
  ["a story in short forms", new Map([["pack.yaml", Buffer.from(SHORT_FORMS)]])],
  ...readdirSync(DATAPACKS)
    .filter((name) => BUNDLED.has(`${name}/pack.yaml`) && name !== "national-dex")
    .map((name) => [name, filesIn(join(DATAPACKS, name))]),
  ...currentGames.map(({ id }) => [
    `the ${id} template`,
    new Map([["pack.yaml", BUNDLED.get(`templates/${id}.yaml`)]]),
  ]),
];

const texts = fc.oneof(
  fc.string({ unit: fc.constantFrom(..."ab 1:#,-'\"{]\n&*!|>%é\t\\"), minLength: 1 }),
  fc.constantFrom("null", "No", "- a", "two\nlines\n", "<<", "---"),
);

const load = (draft) => packFrom(draft.paths().map((path) => [path, draft.bytes(path)]));

function change(draft, schema, edit) {
  const pack = new PackText(draft, schema);
  edit(pack);
  draft.apply(pack.changes);
}

const commentsIn = (text) =>
  [...new Lexer().lex(text)].filter(
    (token, index, all) => token.startsWith("#") && all[index - 1] !== CST.SCALAR,
  );
const at = (value, path) => path.reduce((inner, step) => inner?.[step], value);

function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const next = [...path, Array.isArray(value) ? Number(key) : key];
    return [next, ...pathsIn(inner, next)];
  });
}

describe.each(PACKS)("%s", (_, files) => {
  const id = /^game: (\w+)/m.exec(String(files.get("pack.yaml")))?.[1] ?? "pokemon";
  const schema = currentGames.find((game) => game.id === id).schemas.content;
  const root = fileSchema(schema);
  const yaml = [...files.keys()].filter((name) => name.endsWith(".yaml"));
  const read = (text) => {
    const written = readText(text);
    expect(written.mayHide("anything")).toBe(false);
    return valueIn(written.documents[0].tree, root, "") ?? {};
  };

  test("any edit changes just that value, and keeps the comments", () => {
    const edit = fc.record({ file: fc.constantFrom(...yaml), pick: fc.nat(), kind: fc.nat(2), text: texts });
    fc.assert(
      fc.property(edit, fc.nat(), ({ file, pick, kind, text }, other) => {
        const before = String(files.get(file));
        const draft = new Draft([[file, before]]);
        const expected = read(before);
        const paths = pathsIn(expected).filter((path) => path.length > 1 && root.properties[path[0]]);
        fc.pre(paths.length > 0);
        const path = paths[pick % paths.length];
        const [holder, step, old] = [at(expected, path.slice(0, -1)), path.at(-1), at(expected, path)];
        const kin = paths.filter((each) => schemaAt(root, each) === schemaAt(root, path));
        const value =
          typeof old === "string" && !schemaAt(root, path).enum
            ? text
            : structuredClone(at(expected, kin[other % kin.length]));
        const isRemoval = kind === 0 && Object.keys(holder).length > 1;
        if (isRemoval) {
          change(draft, schema, (pack) => pack.remove(path));
          if (Array.isArray(holder)) holder.splice(step, 1);
          else delete holder[step];
        } else if (kind === 1 && Array.isArray(holder)) {
          change(draft, schema, (pack) => pack.insert(path.slice(0, -1), step + (other % 2), value));
          holder.splice(step + (other % 2), 0, value);
        } else {
          const key = kind === 1 && !schemaAt(root, path.slice(0, -1)).properties ? "77" : step;
          change(draft, schema, (pack) => pack.set([...path.slice(0, -1), key], value));
          holder[key] = value;
        }
        const after = draft.text(file);
        // A key that a merge key supplies is removed by `null`.
        const [found, wanted] = [read(after), expected].map((each) =>
          JSON.parse(JSON.stringify(each, (_, v) => v ?? undefined)),
        );
        expect(
          isSame(root, [], found, wanted),
          `${path.join(".")}: ${JSON.stringify(editBetween(before, after))}`,
        ).toBe(true);
        const dropsLines = isRemoval || (typeof old === "object" && kind !== 1);
        if (!dropsLines) expect(commentsIn(after)).toEqual(commentsIn(before));
      }),
    );
  });

  test("the loader sees each changed number, which is one line, and a renamed entry wherever it was used", () => {
    const draft = new Draft(files);
    const expected = structuredClone(load(draft).pinned.content);
    const own = new PackText(new Draft(files), schema);
    const entries = Object.entries(expected).flatMap(([table, list]) =>
      schema.properties[table]["x-table"] ? list.map((entry) => ({ table, entry })) : [],
    );
    const written = fc.sample(fc.shuffledSubarray(entries, { minLength: entries.length }), 1)[0].values();
    // A form takes from its base whatever it does not write itself.
    const withHeirs = (table, entry, path) => {
      const from = schema.properties[table].items["x-inherits"]?.from;
      const heirs = expected[table].filter(
        (each) =>
          each[from] === entry.id &&
          at(each, path) !== undefined &&
          own.get([table, each.id, ...path]) === undefined,
      );
      return [entry, ...heirs.flatMap((heir) => withHeirs(table, heir, path))];
    };
    let [changed, renamed] = [0, undefined];
    for (const { table, entry } of written) {
      const fields = own.get([table, entry.id]);
      if (!isObject(fields)) continue;
      if (
        files.size > 1 &&
        !renamed &&
        table === "species" &&
        !fields.name &&
        fields.types &&
        fields.base_stats
      )
        renamed = entry;
      const path = pathsIn(fields).find(
        (each) =>
          Number.isInteger(at(fields, each)) &&
          at(fields, each) > 1 &&
          /^(hp|power|damage|attack|x|price)$/.test(each.at(-1)),
      );
      if (path === undefined) continue;
      const before = yaml.map((name) => draft.text(name)).join("");
      change(draft, schema, (pack) => pack.set([table, entry.id, ...path], at(fields, path) - 1));
      const { from, to, insert } = editBetween(before, yaml.map((name) => draft.text(name)).join(""));
      expect((before.slice(from, to) + insert).split("\n").length).toBeLessThanOrEqual(2);
      for (const each of withHeirs(table, entry, path)) {
        const holder = at(each, path.slice(0, -1));
        holder[path.at(-1)] =
          typeof holder[path.at(-1)] === "string" ? String(at(fields, path) - 1) : at(fields, path) - 1;
      }
      if (++changed === 10) break;
    }
    expect(changed).toBeGreaterThan(0);
    let wanted = JSON.stringify(expected);
    if (renamed) {
      change(draft, schema, (pack) => pack.rename("species", renamed.id, "Zed: Two"));
      wanted = wanted
        .replaceAll(`"${renamed.id}"`, `"${toId("Zed: Two")}"`)
        .replace(`"name":"${renamed.name}"`, '"name":"Zed: Two"');
    }
    expect(load(draft).pinned.content).toEqual(JSON.parse(wanted));
  });
});
