import { existsSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { TurnlogError } from "@turnlog/core";
import { INDEX_FILE } from "../files/bundle-index.ts";
import { openZip } from "../zip/open.ts";
import { filesAt } from "./fingerprint.ts";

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
  const [file] = statSync(path).isFile() ? filesAt([path]).files : [];
  try {
    return file !== undefined && openZip(file).findFile(join(path, INDEX_FILE)) !== undefined;
  } catch (error) {
    if (error instanceof TurnlogError) return false;
    throw error;
  }
}
