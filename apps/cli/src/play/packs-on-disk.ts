import { assetsNamedBy, isSameContent, type Plugin, type Registry, sourceOf } from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import { readSealed, type Saves, type Session, writeSealed } from "@turnlog/saves";

/** `earlier` is a load of the same packs. It stands unless their files have changed since. */
export async function loadPacksFromDisk(
  references: readonly string[],
  games: Registry,
  game?: Plugin,
  earlier?: LoadedPacks,
): Promise<LoadedPacks> {
  const { fingerprintOf, loadPacks } = await import("@turnlog/packs/node");
  if (earlier && earlier.game === game && earlier.fingerprint === fingerprintOf(earlier.sources))
    return earlier;
  return loadPacks({ references, games, game });
}

/**
 * The packs as they are on disk, unless they still give the save's content. Parsing a large pack takes
 * seconds, so the store remembers a fingerprint of the files that gave that content.
 */
export async function changedPacks(
  saves: Saves,
  session: Session,
  references: readonly string[],
  earlier?: LoadedPacks,
): Promise<LoadedPacks | undefined> {
  const { fingerprintOf, resolveReferences } = await import("@turnlog/packs/node");
  const { game, pinned } = session.head;
  const known = await readSealed(saves.store, keyOf(pinned.hash));
  const sameFiles =
    Array.isArray(known?.sources) &&
    String(known.references) === String(resolveReferences(references)) &&
    known.fingerprint === fingerprintOf(known.sources.map(String));
  if (sameFiles) return undefined;
  const loaded = await loadPacksFromDisk(references, saves.games, game, earlier);
  if (!isSameContent(pinned, loaded.pinned)) return loaded;
  // The save may have come in a log, with only the assets that it had shown.
  await saves.assets.keep(assetsNamedBy(pinned.content), sourceOf(loaded.pinned.assets));
  await rememberPacks(saves, loaded, pinned.hash);
  return undefined;
}

export function rememberPacks(saves: Saves, packs: LoadedPacks, hash = packs.pinned.hash): Promise<void> {
  const { references, sources, fingerprint } = packs;
  return writeSealed(saves.store, keyOf(hash), { references, sources, fingerprint });
}

function keyOf(hash: string): string {
  return `packs-${hash}`;
}
