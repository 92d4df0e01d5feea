import { bytesOfAsset, extensionOf, toGameId } from "@turnlog/core";
import type { Change, Draft } from "../draft/draft.ts";
import { freePathBeside } from "../folders/merge-file.ts";

/**
 * A new file for an entry's picture or sound, which is given as a data URI. An earlier one may be shown elsewhere, and
 * stays. `beside` are the files that are added in the same step.
 */
export function assetFile(draft: Draft, name: string, uri: string, beside: readonly Change[] = []): Change {
  const paths = [...draft.paths(), ...beside.map(({ path }) => path)];
  const taken = new Set(paths.map((path) => path.toLowerCase()));
  const stem = toGameId(name)
    .replace(/[^a-z\d-]/g, "")
    .replace(/^(-*|con|prn|aux|nul|com\d|lpt\d)$/, "picture");
  const wanted = `${uri.startsWith("data:audio/") ? "sounds" : "sprites"}/${stem}.${extensionOf(uri)}`;
  const path = taken.has(wanted) ? freePathBeside(wanted, (other) => taken.has(other)) : wanted;
  return { kind: "put", path, content: bytesOfAsset(uri) ?? new Uint8Array() };
}
