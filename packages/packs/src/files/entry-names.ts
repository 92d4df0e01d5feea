/** The names of files inside a zip or a map, which have "/" between their folders. */

export function leadsOutside(name: string): boolean {
  return /^(\/|[a-z]:)/i.test(name) || name.split("/").includes("..");
}

export function stepsOf(name: string): string[] {
  return name.split("/").filter((step) => step !== "" && step !== ".");
}

/** What a folder's reader skips too, and the folder in which macOS keeps its notes on each file. */
export function isHidden(steps: readonly string[]): boolean {
  return steps.some((step) => step.startsWith(".") || step === "__MACOSX");
}

/** The order in which the same files would be read from a folder. */
export function inFolderOrder(a: readonly string[], b: readonly string[]): number {
  const parting = a.findIndex((step, depth) => step !== b[depth]);
  if (parting < 0) return a.length - b.length;
  return (a[parting] ?? "") < (b[parting] ?? "") ? -1 : 1;
}
