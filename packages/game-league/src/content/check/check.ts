import { type ContentProblem, contentWarning } from "@turnlog/core";
import { evolutionCircles } from "@turnlog/formulas";
import type { Condition, Content, Item } from "../content.ts";
import { holderProblems } from "./effects.ts";
import { moveProblems } from "./moves.ts";
import { inEach } from "./paths.ts";
import { textProblems } from "./placeholders.ts";
import { emptyTeams, regionProblems } from "./region.ts";

export function checkContent(content: Content): ContentProblem[] {
  return [
    ...checkPlayable(content),
    ...inEach("types", content.types, (type) => holderProblems(type, "type", content)),
    ...inEach("moves", content.moves, (move) => moveProblems(move, content)),
    ...inEach("conditions", content.conditions, (condition) => conditionProblems(condition, content)),
    ...inEach("abilities", content.abilities, (ability) => holderProblems(ability, "ability", content)),
    ...inEach("items", content.items, (item) => itemProblems(item, content)),
    ...regionProblems(content),
    ...textProblems(content),
  ];
}

/** Whatever fits the schema can be fought with, however little sense it makes. A library needs no species. */
export function checkPlayable(content: Content): ContentProblem[] {
  const circles = evolutionCircles(content.species, ({ evolves = [] }) =>
    evolves.map(({ into }, index) => ({ into, path: ["evolves", index, "into"] })),
  );
  return [...circles, ...emptyTeams(content)];
}

function conditionProblems(condition: Condition, content: Content): ContentProblem[] {
  const { kind, turns, end_order, count_from, count } = condition;
  const problems = holderProblems(condition, kind, content);
  if (end_order !== undefined && turns === undefined) {
    const message =
      '"end_order" only orders the ending within a turn. For how long it lasts, give it "turns".';
    problems.push(contentWarning(["end_order"], message));
  }
  if (count_from !== undefined && count !== undefined) {
    problems.push(
      contentWarning(["count"], '"count_from" already gives it its count. Remove one of the two.'),
    );
  }
  return problems;
}

function itemProblems(item: Item, content: Content): ContentProblem[] {
  const { berry, hooks = [] } = item;
  const problems = holderProblems(item, berry ? "berry" : "item", content);
  const eaten = hooks.findIndex(({ when }) => when === "eaten");
  if (berry && eaten >= 0 && !hooks.some(({ consume, user }) => consume || user?.consume)) {
    const message =
      "Its holder never eats this berry. Add a hook that says when, such as {when: any-time, if: {hp_at_most: 1/2}, consume: true}.";
    problems.push(contentWarning(["hooks", eaten], message));
  }
  return problems;
}
