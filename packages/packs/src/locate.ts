import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { closest, listWords, TurnlogError, toId } from "@turnlog/core";
import { BUNDLED_FOLDER, bundledPackIds } from "./bundled.ts";
import { YAML_NAME } from "./files.ts";
import type { Zip } from "./sharing/zip.ts";
import { asking } from "./suggest.ts";

/** Where a pack is. A path may lead into a zip, as if that were a folder. */
export interface PackLocation {
  /** The absolute path of its file or folder. */
  readonly root: string;
  /** The same through any links, by which a pack that is named twice is applied once. */
  readonly identity: string;
  /** The folder that its sprites and `extends` paths are relative to. */
  readonly folder: string;
  /** What finds it again from anywhere: a bundled pack's id, or else its path or its zip's. */
  readonly reference: string;
  readonly zip?: Zip;
  /** Its id unless it states one, where that is not the name of `root`. */
  readonly id?: string | undefined;
}

/** A path wins over a bundled pack of the same name. */
export function locatePack(reference: string, from: string): PackLocation | undefined {
  const root = resolve(from, reference);
  if (!existsSync(root)) return locateBundled(toId(reference));
  if (!statSync(root).isDirectory()) return locateFile(root);
  return { root, identity: realpathSync(root), folder: root, reference: root };
}

function locateFile(root: string): PackLocation {
  // A pipe from the shell has no real path. It is refused when it is read.
  const identity = statSync(root).isFile() ? realpathSync(root) : root;
  return { root, identity, folder: dirname(root), reference: root };
}

export function locateBundled(id: string): PackLocation | undefined {
  if (!bundledPackIds().includes(id)) return undefined;
  const root = join(BUNDLED_FOLDER, id);
  return { root, identity: realpathSync(root), folder: root, reference: id };
}

/** References as `loadPacks` would return them, without loading anything. */
export function resolveReferences(references: readonly string[]): string[] {
  return references.map((reference) => locatePack(reference, process.cwd())?.reference ?? reference);
}

export function noSuchPack(reference: string, from: string): TurnlogError {
  const neighbours = namesIn(dirname(resolve(from, reference)));
  const name = basename(reference);
  const neighbour =
    neighbours.find((each) => each.replace(YAML_NAME, "") === name) ?? closest(name, neighbours);
  const guess = neighbour ? join(dirname(reference), neighbour) : closest(reference, bundledPackIds());
  return new TurnlogError(`There is no pack "${reference}".${asking(guess)}`, {
    nextStep: `Give the path of a YAML file, a folder or a zip, or a bundled pack: ${listWords(bundledPackIds(), "or")}.`,
  });
}

/** What a folder holds, or nothing if it cannot be listed. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
