import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { TurnlogError } from "@turnlog/core";
import { readPackFiles, YAML_NAME } from "../files.ts";
import { Problems } from "../problems.ts";
import { INDEX_FILE } from "./bundle-index.ts";
import { locateZipped } from "./zipped-pack.ts";

/** A bundle replaces only an earlier bundle, so that a slip in its name cannot cost an author any work. */
export function assertReplaceable(target: string): void {
  const nextStep = "Give the bundle a name of its own that ends in .zip.";
  // In a pack's folder it would be read as one of the pack's files.
  if (YAML_NAME.test(target)) throw new TurnlogError("A bundle is a zip, and not YAML.", { nextStep });
  if (!existsSync(target) || isBundle(resolve(target))) return;
  throw new TurnlogError(`"${target}" already exists and is not a bundle, so it was not overwritten.`, {
    nextStep,
  });
}

function isBundle(path: string): boolean {
  const ignored = new Problems();
  const [file] = statSync(path).isFile() ? readPackFiles(path, ignored).yaml : [];
  return file !== undefined && locateZipped(file, ignored)?.zip?.fileAt(join(path, INDEX_FILE)) !== undefined;
}
