import { findEntry, sameJson } from "@turnlog/core";
import { expect, it } from "vitest";
import { isDrawn } from "../src/check.ts";
import { dexOf, numberDifferences } from "../src/dex.ts";
import { checkOf, content, latest, seed } from "./quick-check.ts";

const TABLES = ["moves", "abilities", "items", "conditions"];
const [check, latestCheck] = [checkOf(content), checkOf(latest)];

// `check:showdown` plays every entry. Another TURNLOG_TEST_SEED draws others here.
function expectAgreement(check, isWanted) {
  const results = check.subjects.filter(isWanted).map((subject) => check.entry(subject));
  expect(results.length).toBeGreaterThan(0);
  expect(results.filter(({ skipped, scenarios }) => skipped || scenarios === 0)).toEqual([]);
  expect(results.flatMap(({ failures }) => failures)).toEqual([]);
}

it.each([
  ["league-core", content],
  ["national-dex", latest],
])("every move of %s has Showdown's numbers", (_, pack) => {
  const differences = pack.moves
    .filter(({ effect_missing }) => !effect_missing)
    .flatMap((move) => numberDifferences(move, dexOf(pack)).map((fact) => `${move.id}.${fact}`));
  expect(differences).toEqual([]);
});

it.each(TABLES)("league-core agrees with Showdown on one in eight of its %s", (table) => {
  expectAgreement(check, (subject) => subject.table === table && isDrawn(subject, seed, 8));
});

it.each(TABLES)(
  "national-dex agrees with Showdown on one in four of the %s that it changed or added",
  (table) => {
    const isNew = (id) => !sameJson(findEntry(latest[table], id), findEntry(content[table], id) ?? null);
    expectAgreement(
      latestCheck,
      (subject) => subject.table === table && isNew(subject.id) && isDrawn(subject, seed, 4),
    );
  },
);
