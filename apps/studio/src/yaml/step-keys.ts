/** Which keys go together in a step. */
import type { ContentSchema } from "@turnlog/core";

/** Whether a step that has the keys `present` can take this one too. Any other set of keys can. */
export function goesBeside(
  { "x-step": step }: ContentSchema,
  present: readonly string[],
  key: string,
): boolean {
  if (step === undefined) return true;
  const hasAny = (keys: readonly string[]): boolean => keys.some((each) => present.includes(each));
  const needed = step.beside[key];
  return !(step.deeds.includes(key) && hasAny(step.deeds)) && (needed === undefined || hasAny(needed));
}
