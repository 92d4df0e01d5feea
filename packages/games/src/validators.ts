/**
 * Validators compiled on first use, for tests and scripts. Bundles get `dist/validators.js` in its place,
 * through the `precompiled` condition: compiling costs start-up time, and a strict page may not do it at all.
 */
import type { Validator } from "@turnlog/core";
import { createAjv } from "./ajv.ts";
import { withSharedHoisted } from "./shared-schemas.ts";

const ajv = createAjv();

export function validatorFor(_name: string, schema: object): Validator {
  let compiled: Validator | undefined;
  const validate = (value: unknown): boolean => {
    compiled ??= ajv.compile(withSharedHoisted(schema));
    return compiled(value);
  };
  return Object.defineProperty(validate, "errors", { get: () => compiled?.errors });
}
