/** docs/log-format.md is a contract, so it is held to the code. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { canonicalJson, diceFor, engineEventSchemas, pinContent } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { REPOSITORY } from "@turnlog/testing";
import { expect, it } from "vitest";

// The formatter pads the cells of a table.
const page = readFileSync(join(REPOSITORY, "docs/log-format.md"), "utf8").replace(/ +\|/g, " |");
const quotedIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, word]) => word);
const sectionOn = (title) => page.split("\n## ").find((section) => section.startsWith(`${title} events\n`));

function fieldsOf({ properties, required = [] }) {
  const fields = Object.keys(properties).filter((field) => properties[field].const === undefined);
  return fields.map((field) => (required.includes(field) ? field : `${field}?`)).sort();
}

/** The names of fields at any depth, and the values of enumerations. */
function wordsOf({ properties = {}, items, anyOf = [], enum: values = [] }) {
  const inside = [...Object.values(properties), ...anyOf, ...(items ? [items] : [])];
  return [...Object.keys(properties), ...values, ...inside.flatMap(wordsOf)];
}

const vocabularies = [
  ["Engine", engineEventSchemas],
  ...currentGames.map(({ title, schemas: { events, commands } }) => [
    title,
    { ...events, ...Object.fromEntries(commands.map((schema) => [schema.properties.type.const, schema])) },
  ]),
];

it.each(vocabularies)("lists each event and command with its fields and a meaning: %s", (title, schemas) => {
  const section = sectionOn(title);
  const rows = [...section.matchAll(/^\| `(.+?)` \|(.*?)\| \S.* \|$/gm)];
  expect(Object.fromEntries(rows.map(([, type, fields]) => [type, quotedIn(fields).sort()]))).toEqual(
    Object.fromEntries(Object.entries(schemas).map(([type, schema]) => [type, fieldsOf(schema)])),
  );
  const mentioned = new Set(quotedIn(section + sectionOn("Engine")).map((word) => word.replace("?", "")));
  expect(
    Object.values(schemas)
      .flatMap(wordsOf)
      .filter((word) => !mentioned.has(word)),
  ).toEqual([]);
});

it("gives dice that roll as the engine's do", () => {
  const dice = runInNewContext(`${/```js\n(.*?)```/s.exec(page)[1]}; dice`);
  const rolls = (random) => [
    random.int(0, 2 ** 32 - 1),
    random.int(-5, 5),
    random.chance(1, 2),
    random.pick([..."abcde"]),
  ];
  for (const seed of ["", "7", "種"]) {
    const key = createHash("sha256").update(seed).digest();
    for (const revision of [1, 2, 1_000_000]) {
      expect(rolls(dice(key, 0, revision))).toEqual(rolls(diceFor(seed).rules(revision)));
      expect(rolls(dice(key, 16, revision))).toEqual(rolls(diceFor(seed).bot(revision)));
    }
  }
});

it("gives a true example of canonical JSON and its hash", () => {
  const [value, canonical, hash] = ["Value", "Canonical", "Hash"].map(
    (row) => new RegExp(`^\\| ${row} \\| \`(.*)\``, "m").exec(page)[1],
  );
  expect(canonicalJson(JSON.parse(value))).toBe(canonical);
  expect(pinContent(JSON.parse(value)).hash).toBe(hash);
});
