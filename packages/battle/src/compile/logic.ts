/** Compiled tests, joined and turned round. */
import type { CompiledTest } from "../engine/rules.ts";

export const ALWAYS: CompiledTest = () => true;

export function allOf(all: readonly CompiledTest[]): CompiledTest {
  const checks = all.filter((check) => check !== ALWAYS);
  if (checks.length === 0) return ALWAYS;
  return checks.reduce(
    (first, second) => (subject, context) => first(subject, context) && second(subject, context),
  );
}

export function anyOf(checks: readonly CompiledTest[]): CompiledTest {
  return checks.reduce(
    (first, second) => (subject, context) => first(subject, context) || second(subject, context),
  );
}

/** A test that is written as true or false. */
export function is(fact: CompiledTest): (wanted: boolean) => CompiledTest {
  return (wanted) => (wanted ? fact : (subject, context) => !fact(subject, context));
}
