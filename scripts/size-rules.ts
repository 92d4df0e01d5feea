/** No package holds a sixth of the source under `packages/`, counted in lines. */

/** `files` are paths from the repository's root, with forward slashes. */
export function oversizedPackages(files: readonly string[], read: (file: string) => string): string[] {
  const sizes = new Map<string, number>();
  for (const file of files) {
    const [group, name = ""] = file.split("/");
    if (group === "packages")
      sizes.set(name, (sizes.get(name) ?? 0) + read(file).trimEnd().split("\n").length);
  }
  const total = [...sizes.values()].reduce((sum, lines) => sum + lines, 0);
  return [...sizes]
    .filter(([, lines]) => lines * 6 >= total)
    .map(
      ([name, lines]) =>
        `packages/${name}: it has ${lines} of the ${total} lines under packages/, which is a sixth or more. Split it`,
    );
}
