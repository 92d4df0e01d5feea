import type { Validator } from "@turnlog/core";
import { createAjv } from "./ajv.ts";
import { withSharedHoisted } from "./shared-schemas.ts";

const ajv = createAjv();

/** A validator that is compiled when it is first used. */
export function validatorFor(_name: string, schema: object): Validator {
  let compiled: Validator | undefined;
  const validate = (value: unknown): boolean => {
    compiled ??= ajv.compile(withSharedHoisted(schema));
    return compiled(value);
  };
  return Object.defineProperty(validate, "errors", { get: () => compiled?.errors });
}
