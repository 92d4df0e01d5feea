import { ANNOTATIONS } from "@turnlog/core";
import { Ajv, type Options } from "ajv";

export function createAjv(options: Options = {}): Ajv {
  return new Ajv({ allErrors: true, messages: false, inlineRefs: false, ...options }).addVocabulary([
    ...ANNOTATIONS,
  ]);
}
