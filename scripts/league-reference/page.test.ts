import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { contentSchema } from "../../packages/campaign/src/content/content.ts";
import { PAGE, referencePage } from "./page.ts";

it("is up to date. If not, run `npm run docs:league`", () => {
  expect(readFileSync(PAGE, "utf8").replaceAll("\r\n", "\n")).toBe(referencePage());
});

it("names every key and every word of the schema", () => {
  const met = new Set();
  const isNew = ({ "x-shared": name }) => name === undefined || (!met.has(name) && met.add(name));
  const namesIn = (schema) => (isNew(schema) ? namesOf(schema) : []);
  const namesOf = (schema) => [
    ...(schema.enum ?? []),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => [key, ...namesIn(inner)]),
    ...[schema.items, schema.propertyNames].flatMap((inner) => (inner ? namesIn(inner) : [])),
  ];
  const named = new Set(referencePage().match(/(?<=[`.]|## )[\w-]+(?=`|\n)/g));
  expect([...new Set(namesIn(contentSchema))].filter((name) => !named.has(name))).toEqual(["id"]);
});
