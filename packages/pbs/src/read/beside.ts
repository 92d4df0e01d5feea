import type { Source } from "./source.ts";

/**
 * The files in a folder of the game, such as `Graphics/Trainers`, or else in its top one. They are paths by their names in
 * lower case, since case means nothing where these games are made. A game need not have the folder.
 */
export function filesBeside(source: Source, pbsFolder: string, folder?: string): Map<string, string> {
  return filesIn(source, source.join(pbsFolder, ".."), folder?.toLowerCase().split("/") ?? []);
}

function filesIn(source: Source, folder: string, [next, ...rest]: readonly string[]): Map<string, string> {
  const paths = new Map(
    namesIn(source, folder).map((name) => [name.toLowerCase(), source.join(folder, name)]),
  );
  if (next === undefined) return paths;
  const inner = paths.get(next);
  return inner === undefined ? new Map() : filesIn(source, inner, rest);
}

function namesIn(source: Source, folder: string): string[] {
  try {
    return source.namesIn(folder);
  } catch {
    return [];
  }
}
