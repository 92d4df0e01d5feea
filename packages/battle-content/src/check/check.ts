import { type ContentProblem, contentWarning, perContent } from "@turnlog/core";
import { evolutionCircles } from "@turnlog/formulas";
import type { Ability, BattleContent, Condition, Item, Move } from "../content.ts";
import type { HolderData } from "../effects.ts";
import { hasEffect, hasHeldEffect } from "../idle.ts";
import { type Context, holderProblems } from "./effects.ts";
import { formatProblems } from "./formats.ts";
import { moveProblems } from "./moves.ts";
import { inEach } from "./paths.ts";
import { textProblems } from "./placeholders.ts";
import { speciesProblems } from "./species.ts";

// An editor checks at each key press, and most entries are then the objects that they were before.
const checksWith = perContent((types: Context["types"]) =>
  perContent((conditions: Context["conditions"]) => {
    const context = { types, conditions };
    return {
      type: perContent((type: HolderData) => holderProblems(type, "type", context)),
      move: perContent((move: Move) => [...moveProblems(move, context), ...staleMark(move, hasEffect(move))]),
      condition: perContent((condition: Condition) => conditionProblems(condition, context)),
      ability: perContent((ability: Ability) => [
        ...holderProblems(ability, "ability", context),
        ...staleMark(ability, hasHeldEffect(ability)),
      ]),
      item: perContent((item: Item) => [
        ...itemProblems(item, context),
        ...staleMark(item, hasHeldEffect(item)),
      ]),
    };
  }),
);

export function battleProblems(content: BattleContent): ContentProblem[] {
  const checks = checksWith(content.types)(content.conditions);
  return [
    ...inEach("types", content.types, checks.type),
    ...inEach("moves", content.moves, checks.move),
    ...inEach("conditions", content.conditions, checks.condition),
    ...inEach("abilities", content.abilities, checks.ability),
    ...inEach("items", content.items, checks.item),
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

function conditionProblems(condition: Condition, content: Context): ContentProblem[] {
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

function itemProblems(item: Item, content: Context): ContentProblem[] {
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
