import { type ContentProblem, contentError, contentWarning, listWords, type Path } from "@turnlog/core";
import type { Content, Effect } from "./model/content.ts";
import { abilitiesOfEnemy, commonActions } from "./rules/abilities.ts";
import { has } from "./rules/effects.ts";

type Measure = "percent" | "amount";

interface Usage {
  readonly takes: readonly Measure[];
  /** An example, for an effect that means nothing without a measure. */
  readonly needs?: string;
  readonly mostPercent?: number;
}

const USAGES: Readonly<Record<Effect["effect"], Usage>> = {
  damage: { takes: ["percent", "amount"] },
  heal: { takes: ["percent", "amount"], needs: '"percent: 40" or "amount: 20"', mostPercent: 100 },
  mana: { takes: ["percent", "amount"], needs: '"percent: 40" or "amount: 20"', mostPercent: 100 },
  block: { takes: ["percent"], needs: '"percent: 75"', mostPercent: 100 },
  revive: { takes: ["percent"], needs: '"percent: 50"', mostPercent: 100 },
  drain: { takes: ["percent"], needs: '"percent: 50"' },
  critical: { takes: ["percent"] },
  stun: { takes: [] },
  dodge: { takes: [] },
  pierce: { takes: [] },
};

export function checkContent(content: Content): ContentProblem[] {
  return [...checkPlayable(content), ...harmless(content), ...unsold(content)];
}

export function checkPlayable(content: Content): ContentProblem[] {
  const misusedEffects = (["abilities", "potions"] as const).flatMap((table) =>
    content[table].flatMap(({ effects }, index) =>
      effects.flatMap((effect, place) => misuses(effect, effects, [table, index, "effects", place])),
    ),
  );
  return [...misusedEffects, ...missingRoles(content), ...enemyProblems(content)];
}

function misuses(each: Effect, siblings: readonly Effect[], path: Path): ContentProblem[] {
  const { effect, percent, amount } = each;
  const { takes, needs, mostPercent } = USAGES[effect];
  const problems = (["percent", "amount"] as const)
    .filter((measure) => each[measure] !== undefined && !takes.includes(measure))
    .map((measure) => {
      const instead = takes.length > 0 ? 'Use "percent".' : "Remove it.";
      return contentError([...path, measure], `The effect "${effect}" takes no "${measure}". ${instead}`);
    });
  if (needs && percent === undefined && amount === undefined) {
    problems.push(contentError(path, `The effect "${effect}" must say how much, such as ${needs}.`));
  }
  if (mostPercent && percent !== undefined && percent > mostPercent) {
    problems.push(
      contentError([...path, "percent"], `The effect "${effect}" can be at most ${mostPercent} percent.`),
    );
  }
  if (effect === "drain" && !has(siblings, "damage")) {
    problems.push(contentError(path, 'There is nothing to drain. Add "{effect: damage}" to these effects.'));
  }
  return problems;
}

function missingRoles(content: Content): ContentProblem[] {
  const { classes, enemies } = content;
  const problems: ContentProblem[] = [];
  if (classes.length === 0) {
    problems.push(
      contentError(["classes"], 'There is no class. Add one under "classes", with hp, mana and damage.'),
    );
  }
  if (enemies.every(({ boss }) => boss)) {
    problems.push(
      contentError(["enemies"], 'There is no enemy to meet on the road. Add one without "boss: true".'),
    );
  }
  const bosses = enemies.filter(({ boss }) => boss);
  const [, second] = bosses;
  if (bosses.length === 0) {
    problems.push(contentError(["enemies"], 'There is no boss in the castle. Give an enemy "boss: true".'));
  } else if (second) {
    const names = listWords(
      bosses.map(({ name }) => name),
      "and",
    );
    const message = `The castle holds one boss, but ${names} each have "boss: true". Remove the others with null, or give them "boss: false".`;
    problems.push(contentError(["enemies", enemies.indexOf(second), "boss"], message));
  }
  if (!commonActions(content).some(({ mana, effects }) => mana === 0 && has(effects, "damage"))) {
    const message =
      'A hero with no mana left could not attack. List an ability that deals damage for "mana: 0".';
    problems.push(contentError(["actions"], message));
  }
  return problems;
}

function enemyProblems(content: Content): ContentProblem[] {
  return content.enemies.flatMap((enemy, index) => {
    const { name, boss, key, damage, spread } = enemy;
    const at = (field: string): Path => ["enemies", index, field];
    const problems: ContentProblem[] = [];
    if (boss && key !== undefined) {
      problems.push(
        contentError(at("key"), `${name} is the boss, so its key would be locked in with it. Remove "key".`),
      );
    }
    if (spread >= damage) {
      problems.push(
        contentError(at("spread"), `The spread must be less than the damage, which is ${damage}.`),
      );
    }
    return problems;
  });
}

function harmless(content: Content): ContentProblem[] {
  return content.enemies.flatMap((enemy, index) => {
    if (abilitiesOfEnemy(enemy, content).some(({ effects }) => has(effects, "damage"))) return [];
    const message = `${enemy.name} never attacks. Give one of its abilities "{effect: damage}".`;
    return [contentWarning(["enemies", index, "abilities"], message)];
  });
}

function unsold({ potions }: Content): ContentProblem[] {
  return potions.flatMap(({ name, price }, index) =>
    price === undefined
      ? [
          contentWarning(
            ["potions", index],
            `${name} is not for sale, so no hero can get it. Give it a "price".`,
          ),
        ]
      : [],
  );
}
