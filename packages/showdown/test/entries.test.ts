import { findEntry, sameJson } from "@turnlog/core";
import { expect, it } from "vitest";
import { newFailuresOf } from "./open.ts";
import { checkOf, content, latest } from "./quick-check.ts";

const TABLES = ["moves", "abilities", "items", "conditions"];

function expectAgreement(check, isWanted) {
  const results = check.subjects.filter(isWanted).map((subject) => check.entry(subject));
  expect(results.length).toBeGreaterThan(10);
  expect(results.filter(({ skipped, scenarios }) => skipped || scenarios === 0)).toEqual([]);
  expect(results.flatMap(newFailuresOf)).toEqual([]);
}

it.each(TABLES)("league-core agrees with Showdown on each of its %s", (table) => {
  expectAgreement(checkOf(content), (subject) => subject.table === table);
});

it.each(TABLES)("national-dex agrees with Showdown on the %s that generation 9 changed or added", (table) => {
  const isNew = (id) => !sameJson(findEntry(latest[table], id), findEntry(content[table], id) ?? null);
  expectAgreement(checkOf(latest), (subject) => subject.table === table && isNew(subject.id));
});
