import { existsSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { TurnlogError } from "@turnlog/core";
import { readPackFiles } from "../files.ts";
import { Problems } from "../problems.ts";
import { INDEX_FILE } from "./bundle-index.ts";
import { locateZipped } from "./zipped-pack.ts";

/** A bundle replaces only an earlier bundle, so that a slip in its name cannot cost an author any work. */
export function assertReplaceable(target: string): void {
  const nextStep = "Give the bundle a name of its own that ends in .zip.";
  const ending = extname(target);
  if (!["", ".zip"].includes(ending.toLowerCase()))
    throw new TurnlogError(`A bundle is a zip, and not a ${ending} file.`, { nextStep });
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
