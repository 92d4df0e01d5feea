/**
 * Agreeing proves nothing about an effect that never came into play. So each entry is taken apart, and for each
 * part a scenario is sought that goes differently without it. If Showdown agrees on that one, the part is right
 * and it is needed.
 */

import { type Rulebook, rulebookOf } from "@turnlog/battle";
import { parseRatio } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { isObject, sameJson } from "@turnlog/core";
import { factsOf, play } from "./play.ts";
import type { Scenario, Scenarios, Subject } from "./scenarios.ts";

const LISTS = ["effects", "hooks"];
const KEYS = [
  ...[
    "traits",
    "immune",
    "immune_to",
    "drain",
    "recoil",
    "hits",
    "each_hit_can_miss",
    "critical",
    "charge",
    "delay",
  ],
  ...["ignore", "against", "offense", "defense", "never_misses", "turns", "removes_type"],
];

export interface Part {
  /** Such as `moves.ember.effects[0]`. */
  readonly name: string;
  readonly subject: Subject;
  readonly value: unknown;
  /** The content without it. */
  readonly without: () => Content;
}

/** A move's power is a part too, so that even the plainest attack is seen to land. Words for players are none. */
export function partsOf(subject: Subject, content: Content): Part[] {
  const { table, id } = subject;
  const entry: unknown = content[table].find((each) => each.id === id);
  if (!isObject(entry)) return [];
  const part = (name: string, value: unknown, change: object): Part => ({
    name: `${table}.${id}.${name}`,
    subject,
    value,
    without: () => ({
      ...content,
      [table]: content[table].map((each) => (each.id === id ? { ...each, ...change } : each)),
    }),
  });
  const items = LISTS.flatMap((key) => {
    const list: unknown[] = Array.isArray(entry[key]) ? entry[key] : [];
    return list.flatMap((item, index) => {
      if (onlyTells(item)) return [];
      const whole = part(`${key}[${index}]`, item, { [key]: list.toSpliced(index, 1) });
      const [name, fuller] =
        isObject(item) && item.multiply ? ["accuracy", aimingBetter(item)] : ["heal", healingFully(item)];
      return fuller
        ? [whole, part(`${key}[${index}].${name}`, item, { [key]: list.with(index, fuller) })]
        : whole;
    });
  });
  const keys = KEYS.filter((key) => entry[key] !== undefined && !(key === "traits" && onlyHides(entry[key])));
  const hasFixedPower =
    typeof entry.power === "number" && !JSON.stringify(entry.hooks ?? []).includes('"set":{"power"');
  return [
    ...items,
    ...keys.map((key) => part(key, { [key]: entry[key] }, { [key]: undefined })),
    ...(hasFixedPower ? [part("power", {}, { power: 1 })] : []),
  ];
}

/** Healing that reaches full HP shows that there is some, but not how much. So the amount is a part of its own. */
function healingFully(effect: unknown): object | undefined {
  if (!isObject(effect)) return undefined;
  const all = { times: "100%" };
  if (effect.heal !== undefined) return sameJson(effect.heal, all) ? undefined : { ...effect, heal: all };
  const [user, foe] = [healingFully(effect.user), healingFully(effect.foe)];
  return (user || foe) && { ...effect, ...(user && { user }), ...(foe && { foe }) };
}

/** A hit that would have missed shows that accuracy is raised, but not that it is raised enough. */
function aimingBetter({ multiply, ...hook }: Record<string, unknown>): object | undefined {
  if (!isObject(multiply) || typeof multiply.accuracy !== "string") return undefined;
  return { ...hook, multiply: { ...multiply, accuracy: (parseRatio(multiply.accuracy) * 1.1).toFixed(2) } };
}

function onlyTells(effect: unknown): boolean {
  const TELLING = ["when", "order", "if", "say", "reveal"];
  return (
    isObject(effect) &&
    Object.entries(effect).every(
      ([key, value]) => TELLING.includes(key) || (key === "foe" && onlyTells(value)),
    )
  );
}

function onlyHides(traits: unknown): boolean {
  return String(traits) === "secret";
}

/** Teams that give the part cause to act. */
export function scenarioFor(part: Part, scenarios: Scenarios, seed: string, attempt: number): Scenario {
  return scenarios.about(part.subject, `${seed} ${part.name} ${attempt}`, part.value);
}

/** Scenarios in which the part matters, each cut short a step after it first does. */
export function* witnessesOf(
  part: Part,
  scenarios: Scenarios,
  rules: Rulebook,
  seed: string,
  tries: number,
): Generator<Scenario> {
  const altered = rulebookOf(part.without());
  for (let attempt = 0; attempt < tries; attempt++) {
    const scenario = scenarioFor(part, scenarios, seed, attempt);
    const others = play(scenario, altered);
    let steps = 0;
    for (const { battle, events } of play(scenario, rules)) {
      const other = others.next().value;
      if (other === undefined) break;
      if (
        !sameJson(events, other.events) &&
        battle.result === null &&
        !sameJson(factsOf(battle, rules), factsOf(other.battle, altered))
      ) {
        yield { ...scenario, steps: steps + 1 };
        break;
      }
      steps++;
    }
  }
}
