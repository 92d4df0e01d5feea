import type { SchemaError } from "@turnlog/core";

/** Adds what is wrong with a value to `errors`, each with its path from that value. */
export type Check = (value: unknown, errors: SchemaError[]) => void;

/** Checks a member of a list or an object. A path is made only for an error, since nearly every value fits. */
export function checkAt(key: string | number, check: Check, member: unknown, errors: SchemaError[]): void {
  const from = errors.length;
  check(member, errors);
  if (errors.length === from) return;
  const step = `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
  for (const error of errors.splice(from)) errors.push({ ...error, instancePath: step + error.instancePath });
}

export function errorOf(keyword: string, params: SchemaError["params"] = {}): SchemaError {
  return { instancePath: "", keyword, params };
}

export function rule(
  keyword: string,
  params: SchemaError["params"],
  holds: (value: unknown) => boolean,
): Check {
  const error = errorOf(keyword, params);
  return (value, errors) => {
    if (!holds(value)) errors.push(error);
  };
}

export function every(checks: readonly Check[]): Check {
  return (value, errors) => {
    for (const check of checks) check(value, errors);
  };
}

export function errorsIn(value: unknown, check: Check): SchemaError[] {
  const errors: SchemaError[] = [];
  check(value, errors);
  return errors;
}
