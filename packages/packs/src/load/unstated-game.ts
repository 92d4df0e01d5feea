import { closest, memberSchema, type Plugin } from "@turnlog/core";
import { isManifestKey } from "../pack/manifest.ts";
import type { Pack } from "../pack/pack.ts";
import type { Problems } from "../problems/problems.ts";
import { quoted } from "../problems/wording.ts";
import type { MappingEntry } from "../yaml/tree.ts";

/**
 * The game to check a pack against when it names none. A key of another game is either a stray in a pack for the
 * usual game, or a sign that `game` was forgotten. Each is one error, and the rest is checked as it was meant.
 */
export function unstatedGameOf(
  { documents, manifest }: Pack,
  usual: Plugin,
  games: readonly Plugin[],
  problems: Problems,
): Plugin | undefined {
  const members = documents.flatMap(({ members }) => members).filter(({ key }) => !isManifestKey(key));
  const usualKeys = Object.keys(usual.schemas.content.properties ?? {});
  const ownersOf = ({ key }: MappingEntry): Plugin[] => games.filter((game) => hasKey(game, key));
  const isUsual = ({ key }: MappingEntry): boolean => closest(key, usualKeys) !== undefined;
  const strays = members.filter((member) => !isUsual(member) && ownersOf(member).length > 0);
  const [first] = strays;
  if (first === undefined) return usual;

  const report = ({ key, spot }: MappingEntry, owners: readonly Plugin[]): void => {
    const lines = owners.map(({ id }) => `"game: ${id}"`).join(" or ");
    problems.errorOnce(
      spot,
      () => `${quoted(key)} is not a key of "${usual.id}" packs. To write for another game, add ${lines}.`,
    );
  };
  const telling = members.filter((member) => isUsual(member) || ownersOf(member).length > 0);
  const fitting = games.filter((game) => telling.every(({ key }) => hasKey(game, key)));
  if (fitting.length === 0 && telling.some(isUsual)) {
    for (const stray of strays) report(stray, ownersOf(stray));
    return usual;
  }
  if (!problems.gaps.mayHold("game")) report(first, fitting.length > 0 ? fitting : ownersOf(first));
  // What it extends may be for any game, and a wrong guess would be blamed on that pack.
  if (fitting.length === 1 && (manifest.extends ?? []).length === 0) return fitting[0];
  problems.gaps.addAnything();
  return undefined;
}

function hasKey(game: Plugin, key: string): boolean {
  return memberSchema(game.schemas.content, key) !== undefined;
}
