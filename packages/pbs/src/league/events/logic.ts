/** Putting a story's tests together. `true` and `false` stand for those whose result is known. */
import { MAX_COUNTER, type Step, type Test } from "@turnlog/campaign";

export type Logic = Test | boolean;

export function negated(logic: Logic): Logic {
  if (typeof logic === "boolean") return !logic;
  const { not: [only, another] = [], ...rest } = logic;
  return only && !another && Object.keys(rest).length === 0 ? only : { not: [logic] };
}

export function allOf(...logics: readonly Logic[]): Logic {
  if (logics.includes(false)) return false;
  const tests = logics.filter((logic) => typeof logic !== "boolean");
  const joined = <Item>(listOf: (test: Test) => readonly Item[] | undefined): Item[] | undefined => {
    const items = new Map(
      tests.flatMap((test) => listOf(test) ?? []).map((item) => [JSON.stringify(item), item]),
    );
    return items.size > 0 ? [...items.values()] : undefined;
  };
  const highest = (key: "money" | "badges"): number | undefined =>
    Math.max(0, ...tests.map((test) => test[key] ?? 0)) || undefined;
  const whole: Test = {
    flag: joined(({ flag }) => flag),
    counter: joined(({ counter }) => counter),
    has: joined(({ has }) => has),
    money: highest("money"),
    badges: highest("badges"),
    beaten: joined(({ beaten }) => beaten),
    starter: tests.find(({ starter }) => starter)?.starter,
    party: joined(({ party }) => party),
    not: joined(({ not }) => not),
  };
  const denied = whole.not?.flatMap(({ flag: [only, another] = [], ...rest }) =>
    another || Object.keys(rest).length > 0 ? [] : (only ?? []),
  );
  if (denied?.some((name) => whole.flag?.includes(name))) return false;
  const members = Object.entries(whole).filter(([, value]) => value !== undefined);
  return members.length === 0 || Object.fromEntries(members);
}

export function anyOf(...logics: readonly Logic[]): Logic {
  return negated(allOf(...logics.map(negated)));
}

/** What goes under `if`, where a list means any of its tests. Nothing for a result that is known. */
export function testsOf(logic: Logic): Test[] | undefined {
  if (typeof logic === "boolean") return undefined;
  const opposite = negated(logic);
  const isChoice = typeof opposite !== "boolean" && opposite.not && Object.keys(opposite).length === 1;
  return (isChoice && opposite.not) || [logic];
}

export function logicOf(tests: readonly Test[] | undefined): Logic {
  return tests ? anyOf(...tests) : true;
}

export function branching(logic: Logic, then: readonly Step[], otherwise: readonly Step[] = []): Step[] {
  if (typeof logic === "boolean") return [...(logic ? then : otherwise)];
  if (then.length === 0) return otherwise.length === 0 ? [] : branching(negated(logic), otherwise);
  return [{ if: testsOf(logic), then: [...then], ...(otherwise.length > 0 && { else: [...otherwise] }) }];
}

export const COMPARISONS: readonly string[] = ["==", ">=", "<=", ">", "<", "!="];

/** `atLeast` makes the test that the quantity has reached a number above 0. */
export function compared(sign: string, value: number, atLeast: (least: number) => Logic): Logic {
  const reaches = (least: number): Logic => least <= 0 || atLeast(least);
  const equals = allOf(reaches(value), negated(reaches(value + 1)));
  const results = [
    equals,
    reaches(value),
    negated(reaches(value + 1)),
    reaches(value + 1),
    negated(reaches(value)),
    negated(equals),
  ];
  return results[COMPARISONS.indexOf(sign)] ?? false;
}

export function counterIs(name: string, sign: string, value: number): Logic {
  if (sign === "==" && value > 0 && value < MAX_COUNTER)
    return { counter: [{ name, at_least: value, at_most: value }] };
  return compared(
    sign,
    value,
    (least) =>
      least <= MAX_COUNTER && (least === 1 ? { flag: [name] } : { counter: [{ name, at_least: least }] }),
  );
}

/** With each flag and counter whose value `valueFor` knows put in. */
export function settled(logic: Logic, valueFor: (name: string) => number | undefined): Logic {
  if (typeof logic === "boolean") return logic;
  const { flag = [], counter = [], not = [], ...rest } = logic;
  return allOf(
    rest,
    ...flag.map((name) => (valueFor(name) === undefined ? { flag: [name] } : valueFor(name) !== 0)),
    ...counter.map((each) => {
      const value = valueFor(each.name);
      return value === undefined
        ? { counter: [each] }
        : value >= (each.at_least ?? 0) && value <= (each.at_most ?? value);
    }),
    ...not.map((test) => negated(settled(test, valueFor))),
  );
}
