/** What `files` and `locate` do on the disk, done inside a zip. */
import { basename, dirname, resolve } from "node:path";
import { TurnlogError, toId } from "@turnlog/core";
import { attempt, type PackFile, type PackFiles, refusalOf, YAML_NAME } from "../files.ts";
import { locateBundled, type PackLocation } from "../locate.ts";
import type { Problems } from "../problems.ts";
import { isInside, startOf } from "../spot.ts";
import { Zip } from "./zip.ts";

/** Where the pack in this zip is. Nothing if the zip cannot be read, in which case the reason has been reported. */
export function locateZipped(file: PackFile, problems: Problems): PackLocation | undefined {
  try {
    const zip = new Zip(file);
    const root = zip.topFolder;
    const id = root === zip.path ? basename(root).replace(/\.\w+$/, "") : undefined;
    return { root, identity: root, folder: root, reference: file.path, zip, id };
  } catch (error) {
    if (!(error instanceof TurnlogError)) throw error;
    problems.fatal(startOf(file.path), error.message);
    return undefined;
  }
}

/** A pack in a zip can extend only what is in there too, or is bundled. */
export function locateInZip(zip: Zip, reference: string, from: string): PackLocation | undefined {
  const root = resolve(from, reference);
  if (!isInside(zip.path, root)) return undefined;
  const isFile = zip.fileAt(root) !== undefined;
  if (!isFile && zip.filesUnder(root).length === 0) return locateBundled(toId(reference));
  return { root, identity: root, folder: isFile ? dirname(root) : root, reference: root, zip };
}

/** Past a limit, nothing is inflated. */
export function readZippedFiles(zip: Zip, root: string, problems: Problems): PackFiles {
  const only = zip.fileAt(root);
  const all = only ? [only] : zip.filesUnder(root);
  const yaml = all.filter((file) => file === only || YAML_NAME.test(file.path));
  const refusal = refusalOf({
    bytes: yaml.reduce((sum, { size }) => sum + size, 0),
    files: all.length,
    folders: new Set(all.map(({ path }) => dirname(path))).size,
  });
  if (refusal) problems.fatal(startOf(root), refusal);
  return {
    yaml: (refusal ? [] : yaml).flatMap(({ path, read }) => {
      const bytes = attempt(path, problems, read);
      return bytes ? [{ path, bytes }] : [];
    }),
    others: all.filter((file) => !yaml.includes(file)).map(({ path }) => path),
  };
}
