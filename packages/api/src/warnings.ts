const given = new Set<string>();

/** A slip in a loop is still one slip. */
export function warnOnce(warning: string): void {
  if (given.has(warning)) return;
  given.add(warning);
  process.emitWarning(warning, "TurnlogWarning");
}
