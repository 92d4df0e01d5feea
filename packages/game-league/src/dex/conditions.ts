/** A story's tests in words. */
import type { Content, Test } from "@turnlog/campaign";
import { countOf, type Entry, listWords, nameOf } from "@turnlog/core";

/** To follow "only with" or "needs": `Old Rod and 2 badges`. */
export function describeTests(tests: readonly Test[], content: Content): string {
  return tests.map((test) => listWords(needsOf(test, content), "and") || "nothing").join(", or ");
}

export function onlyWith(tests: readonly Test[] | undefined, content: Content): string | undefined {
  return tests && `Only with ${describeTests(tests, content)}`;
}

function needsOf(test: Test, content: Content): string[] {
  const { flag = [], counter = [], has = [], badge = [], party = [], not = [] } = test;
  const { money, badges, starter, dex } = test;
  const { items, species, trainers, places } = content;
  const named = (ids: readonly string[] = [], table: readonly Entry[]): string[] =>
    ids.map((id) => nameOf(table, id));
  return [
    ...has.map(({ item, count }) => `${count > 1 ? `${count} × ` : ""}${nameOf(items, item)}`),
    ...badge.map((name) => `the ${name}`),
    badges !== undefined && countOf(badges, "badge"),
    money !== undefined && `${money} in money`,
    ...named(test.beaten, trainers).map((name) => `a win over ${name}`),
    ...named(test.visited, places).map((name) => `a visit to ${name}`),
    starter !== undefined && `${nameOf(species, starter)} as the starter`,
    ...party.map((somebody) => `${describeSomebody(somebody, content)} in the party`),
    ...named(test.seen, species).map((name) => `${name} seen`),
    ...named(test.caught, species).map((name) => `${name} caught`),
    dex !== undefined && `${dex} species caught`,
    ...flag.map((name) => `"${name}"`),
    ...counter.map(describeCounter),
    ...not.map((other) => {
      const needs = needsOf(other, content);
      return `not ${needs.length > 1 ? "all of " : ""}${listWords(needs, "and")}`;
    }),
  ].filter((words) => words !== false);
}

function describeCounter({ name, at_least, at_most }: NonNullable<Test["counter"]>[number]): string {
  const bounds = [
    at_least !== undefined && `at least ${at_least}`,
    at_most !== undefined && `at most ${at_most}`,
  ];
  return [`"${name}"`, bounds.filter(Boolean).join(" and ")].join(" ").trim();
}

function describeSomebody(
  { species, type, level, knows }: NonNullable<Test["party"]>[number],
  content: Content,
): string {
  return [
    species ? nameOf(content.species, species) : "a creature",
    type && `of the ${nameOf(content.types, type)} type`,
    level && `of level ${level} or more`,
    knows && `that knows ${nameOf(content.moves, knows)}`,
  ]
    .filter(Boolean)
    .join(" ");
}
