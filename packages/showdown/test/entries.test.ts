import { expect, it } from "vitest";
import { check } from "./quick-check.ts";

it.each(["moves", "abilities", "items", "conditions"])(
  "league-core agrees with Showdown on each of its %s",
  (table) => {
    const results = check.subjects
      .filter((subject) => subject.table === table)
      .map((subject) => check.entry(subject));
    expect(results.filter(({ skipped, scenarios }) => skipped || scenarios === 0)).toEqual([]);
    expect(results.flatMap(({ failures }) => failures)).toEqual([]);
  },
);
