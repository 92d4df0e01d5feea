import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

// This file and the bundle that holds it both lie three folders below the package's root.
const BUNDLED_FOLDER = fileURLToPath(new URL("../../../datapacks", import.meta.url));

/** Where a pack is on disk. */
export interface PackLocation {
  /** The absolute path of its file or folder. */
  readonly root: string;
  /** The folder that its sprites and `extends` paths are relative to. */
  readonly folder: string;
  /** What finds it again from anywhere: a bundled pack's id, or else `root`. */
  readonly reference: string;
}

/** A bundled pack is a folder with a manifest. */
export function bundledPackIds(): string[] {
  return readdirSync(BUNDLED_FOLDER)
    .filter((id) => existsSync(join(BUNDLED_FOLDER, id, "pack.yaml")))
    .sort();
}

/** A path wins over a bundled pack of the same name. */
export function locatePack(reference: string, from: string): PackLocation | undefined {
  const path = resolve(from, reference);
  if (!existsSync(path)) return locateBundled(reference);
  return { root: path, folder: statSync(path).isDirectory() ? path : dirname(path), reference: path };
}

/** References as `loadPacks` would return them, without loading anything. */
export function resolveReferences(references: readonly string[]): string[] {
  return references.map((reference) => locatePack(reference, process.cwd())?.reference ?? reference);
}

export function locateBundled(id: string): PackLocation | undefined {
  const root = join(BUNDLED_FOLDER, id);
  return bundledPackIds().includes(id) ? { root, folder: root, reference: id } : undefined;
}

/** The YAML files of a pack, in an order that is the same on every system. */
export function yamlFilesIn(root: string): string[] {
  if (!statSync(root).isDirectory()) return [root];
  return readdirSync(root, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((item) => {
      const path = join(root, item.name);
      if (item.isDirectory()) return yamlFilesIn(path);
      return /\.ya?ml$/i.test(item.name) ? [path] : [];
    });
}

/** Changes whenever the packs or sprites at these paths do, at a fraction of the cost of loading them. */
export function fingerprintOf(sources: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of sources.filter(existsSync).flatMap(yamlFilesIn)) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}
