import { type ContentProblem, contentWarning } from "@turnlog/core";
import { evolutionCircles } from "@turnlog/formulas";
import type { Ability, BattleContent, Condition, Item } from "../content.ts";
import { hasEffect, hasHeldEffect } from "../idle.ts";
import { holderProblems } from "./effects.ts";
import { formatProblems } from "./formats.ts";
import { moveProblems } from "./moves.ts";
import { inEach } from "./paths.ts";
import { textProblems } from "./placeholders.ts";
import { speciesProblems } from "./species.ts";

export function battleProblems(content: BattleContent): ContentProblem[] {
  return [
    ...inEach("types", content.types, (type) => holderProblems(type, "type", content)),
    ...inEach("moves", content.moves, (move) => [
      ...moveProblems(move, content),
      ...staleMark(move, hasEffect(move)),
    ]),
    ...inEach("conditions", content.conditions, (condition) => conditionProblems(condition, content)),
    ...inEach("abilities", content.abilities, (ability) => [
      ...holderProblems(ability, "ability", content),
      ...staleMark(ability, hasHeldEffect(ability)),
    ]),
    ...inEach("items", content.items, (item) => [
      ...itemProblems(item, content),
      ...staleMark(item, hasHeldEffect(item)),
    ]),
    ...inEach("species", content.species, speciesProblems),
    ...inEach("formats", content.formats, (format) => formatProblems(format, content)),
    ...textProblems(content),
  ];
}

/** Whatever fits the schema can be fought with, however little sense it makes. A library needs no species. */
export function unplayableBattles(content: BattleContent): ContentProblem[] {
  return evolutionCircles(content.species, ({ evolves = [] }) =>
    evolves.map(({ into }, index) => ({ into, path: ["evolves", index, "into"] })),
  );
}

function staleMark(
  { name, effect_missing }: Pick<Ability, "name" | "effect_missing">,
  works: boolean,
): ContentProblem[] {
  const message = `${name} has an effect, but players are told that it is missing. Remove "effect_missing".`;
  return effect_missing && works ? [contentWarning(["effect_missing"], message)] : [];
}

function conditionProblems(condition: Condition, content: BattleContent): ContentProblem[] {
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

function itemProblems(item: Item, content: BattleContent): ContentProblem[] {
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
