/** Effects, hooks and traits that fit the schema, and yet cannot do what their author meant. */
import { type ContentProblem, contentError, contentWarning, entry, listWords } from "@turnlog/core";
import { type Actions, actionFields } from "../actions.ts";
import type { BattleContent } from "../content.ts";
import { BATTLE_PLACEHOLDERS, type Effect, type HolderData, type Hook } from "../effects.ts";
import { modifierFields } from "../modifiers.ts";
import { wordsOf } from "../schema-parts.ts";
import type { CreatureTest, Test } from "../tests.ts";
import { TRIGGERS, type Trigger, type TriggerRule } from "../triggers.ts";
import { CONDITION_KINDS, type ConditionKind, isOnField, type Trait } from "../words.ts";
import { inEach, under } from "./paths.ts";
import { placeholderProblems } from "./placeholders.ts";

/** All that the checks of an effect read beside the entry that it is in. */
export type Context = Pick<BattleContent, "types" | "conditions">;

/** What an effect is written in. */
type Owner = ConditionKind | "move" | "type" | "ability" | "item" | "berry";

const CONDITIONS: readonly Owner[] = wordsOf(CONDITION_KINDS);

const TRAIT_OWNERS: Readonly<Partial<Record<Trait, readonly [readonly Owner[], string]>>> = {
  "locks-move": [["status", "passing"], "a status or a passing condition"],
  "repeats-move": [["status", "passing"], "a status or a passing condition"],
  decoy: [["status", "passing", "side"], "a condition on a creature or a side"],
  interrupts: [["status"], "a status"],
  tied: [["passing"], "a passing condition"],
  "not-passed": [["passing"], "a passing condition"],
  fixed: [["ability"], "an ability"],
  swappable: [["ability"], "an ability"],
  inimitable: [["ability"], "an ability"],
  "own-shape": [["ability"], "an ability"],
  disguises: [["ability"], "an ability"],
  "no-other-abilities": [["ability"], "an ability"],
  "always-held": [["item", "berry"], "an item"],
  secret: [CONDITIONS, "a condition"],
  "no-ability": [[...CONDITIONS, "type"], "a condition or a type"],
  "no-item": [[...CONDITIONS, "type", "ability"], "a condition, a type or an ability"],
};

/** A move is heard only from its choosing to its end. */
const BETWEEN_MOVES: readonly Trigger[] = ["entering", "leaving", "end-of-turn", "switching"];
const OWN_SIDE: Readonly<Partial<Record<Trigger, Trigger>>> = {
  targeted: "aiming",
  defending: "attacking",
  hit: "hitting",
  struck: "succeeded",
};

export function holderProblems(
  { hooks, traits }: HolderData,
  owner: Owner,
  content: Context,
): ContentProblem[] {
  return [
    ...inEach("hooks", hooks, (hook) => hookProblems(hook, owner, content)),
    ...inEach("traits", traits, (trait) => {
      const [owners, noun] = TRAIT_OWNERS[trait] ?? [];
      if (owners === undefined || owners.includes(owner)) return [];
      return [contentError([], `The trait "${trait}" does nothing here. It goes on ${noun}.`)];
    }),
  ];
}

function hookProblems(hook: Hook, owner: Owner, content: Context): ContentProblem[] {
  const never = whyNever(hook, owner);
  return [
    ...(never ? [contentError(["when"], never)] : []),
    ...figureProblems(hook, "multiply", (rule) => rule.multiplies),
    ...figureProblems(hook, "set", (rule) => rule.sets),
    ...effectProblems(hook, owner, content),
    ...(rollsTwice(hook) ? [contentWarning(["chance"], ROLLS_TWICE)] : []),
  ];
}

const ROLLS_TWICE =
  "The chance is rolled anew for each figure that this hook changes. Give each a hook of its own.";

function rollsTwice({ chance, multiply, set, add }: Hook): boolean {
  return chance !== undefined && Object.keys({ ...multiply, ...set, ...add }).length > 1;
}

function whyNever({ when, watch }: Hook, owner: Owner): string | undefined {
  const name = `"when: ${when}"`;
  if (TRIGGERS[when].ofCondition && !CONDITIONS.includes(owner)) {
    const instead = owner === "move" ? '"effects"' : `"when: ${when === "ended" ? "leaving" : "entering"}"`;
    return `${name} comes only for a condition. Here, use ${instead}.`;
  }
  if (when === "eaten" && owner !== "berry" && owner !== "ability") {
    return `${name} comes only for a berry or an ability.${owner === "item" ? ' Add "berry: true".' : ""}`;
  }
  if (owner !== "move") return undefined;
  if (BETWEEN_MOVES.includes(when)) {
    return `${name} never comes while a move is being used. Have the move start a condition with this hook.`;
  }
  const own = watch === undefined ? OWN_SIDE[when] : undefined;
  return own && `${name} is for the target of a move. For the move itself, use "when: ${own}".`;
}

function figureProblems(
  hook: Hook,
  key: "multiply" | "set",
  figuresAt: (rule: TriggerRule) => readonly string[] | undefined,
): ContentProblem[] {
  const here = figuresAt(TRIGGERS[hook.when]) ?? [];
  return Object.keys(hook[key] ?? {})
    .filter((figure) => !here.includes(figure))
    .map((figure) => {
      const homes = wordsOf(TRIGGERS).filter((when) => figuresAt(TRIGGERS[when])?.includes(figure));
      const message = `"when: ${hook.when}" cannot ${key} "${figure}", only ${listWords(here, "or")}. "${figure}" goes with ${listWords(homes, "or")}.`;
      return contentError([key, figure], message);
    });
}

export function effectProblems(effect: Effect, owner: Owner, content: Context): ContentProblem[] {
  const problems = [
    ...actionProblems(effect, owner),
    ...under(["user"], actionProblems(effect.user ?? {}, owner)),
    ...under(["ally"], actionProblems(effect.ally ?? {}, owner)),
    ...under(["foe"], actionProblems(effect.foe ?? {}, owner)),
    ...inEach("if", effect.if, (test) => testProblems(test, owner, content)),
    ...inEach("unless", effect.unless, (test) => testProblems(test, owner, content)),
    ...under(["say"], placeholderProblems(effect.say, BATTLE_PLACEHOLDERS)),
  ];
  const acts = [effect, effect.user ?? {}, effect.ally ?? {}, effect.foe ?? {}].some((part) =>
    Object.entries(part).some(([key, value]) => DOING.has(key) && isSomething(value)),
  );
  if (!acts) {
    const message = 'This effect does nothing. Give it an action, such as "damage", "inflict" or "stages".';
    problems.push(contentWarning([], message));
  }
  return problems;
}

const DOING = new Set(["say", ...Object.keys(actionFields), ...Object.keys(modifierFields)]);
DOING.delete("alone");

function isSomething(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : value !== false;
}

const ON_OWN_CONDITION = ["add_count", "set_count", "add_turns", "set_turns", "land_move"] as const;

function actionProblems(actions: Actions, owner: Owner): ContentProblem[] {
  const misplaced = ON_OWN_CONDITION.filter(
    (key) => actions[key] !== undefined && !CONDITIONS.includes(owner),
  )
    .filter((key) => key !== "add_count" || actions.add_count?.condition === undefined)
    .map((key) => {
      const advice =
        key === "add_count" ? "Name one, as in {by: 1, condition: sleep}." : "Move it to a hook of one.";
      return contentError(
        [key],
        `"${key}" works on this hook's condition, and this is no condition. ${advice}`,
      );
    });
  const options = actions.inflict_one_of ?? [];
  const total = options.reduce((sum, { chance = 100 / options.length }) => sum + chance, 0);
  if (Math.round(total) <= 100) return misplaced;
  const message = `These chances add up to ${Math.round(total)}. They share one roll, so give each a "chance", of at most 100 in all.`;
  return [...misplaced, contentError(["inflict_one_of"], message)];
}

function testProblems(test: Test, owner: Owner, content: Context): ContentProblem[] {
  return [
    ...creatureTestProblems(test, owner, content),
    ...under(["user"], creatureTestProblems(test.user ?? {}, owner, content)),
    ...under(["foe"], creatureTestProblems(test.foe ?? {}, owner, content)),
  ];
}

function creatureTestProblems(test: CreatureTest, owner: Owner, content: Context): ContentProblem[] {
  const hasCount = CONDITIONS.includes(owner) || test.count_of !== undefined;
  const uncounted = (["at_most", "at_least"] as const).flatMap((key) =>
    Object.keys(test[key] ?? {})
      .filter((measure) => !hasCount && (measure === "count" || measure === "turns-left"))
      .map((measure) =>
        contentError([key, measure], `Only a condition has "${measure}". Name one with "count_of".`),
      ),
  );
  const misplaced = (["has", "during"] as const).flatMap((key) =>
    inEach(key, test[key], (id) => placeProblems(id, key, content)),
  );
  return [...uncounted, ...misplaced];
}

function placeProblems(id: string, key: "has" | "during", { conditions }: Context): ContentProblem[] {
  const { name, kind } = entry(conditions, id);
  const [right, place] = isOnField(kind) ? ["during", "the field"] : ["has", "a creature or a side"];
  if (key === right) return [];
  return [contentError([], `${name} is on ${place}, so "${key}" never finds it. Use "${right}".`)];
}
