import { TurnlogError } from "@turnlog/core";
import { type Files, PACK_BYTES } from "@turnlog/packs";
import { isYamlFile } from "../draft/draft-file.ts";
import { checkLimits, isDraftFile, listZip, readZip, topFolderOf } from "../folders/pack-files.ts";
import type { GivenFiles } from "./dropped-files.ts";

export interface GivenPack {
  /** Of its folder, its zip or its one file. */
  readonly name: string;
  readonly files: Files;
}

/** A zip, a folder, or loose files. */
export async function packIn(given: GivenFiles): Promise<GivenPack> {
  const [[first, file] = [""]] = given;
  const isZip = given.size === 1 && file !== undefined && /\.zip$/i.test(first);
  const files = isZip ? await filesInZip(file) : await readFiles(given);
  const top = topFolderOf([...files.keys()]);
  const name = top.split("/").at(-2) ?? first.replace(/\.\w+$/, "");
  if (![...files.keys()].some(isYamlFile)) {
    throw new TurnlogError(`"${name}" has no file whose name ends in ".yaml", so it is not a pack.`, {
      nextStep: "A published game cannot be opened here. Bring its pack.",
    });
  }
  return { name, files: new Map([...files].map(([path, bytes]) => [path.slice(top.length), bytes])) };
}

/** Only text and pictures. */
export async function readFiles(given: GivenFiles): Promise<Files> {
  const wanted = [...given].filter(([path]) => isDraftFile(path));
  checkLimits(wanted.map(([path, { size }]) => ({ path, size })));
  const read = wanted.map(async ([path, file]) => [path.normalize("NFC"), await bytesOf(file)] as const);
  return new Map(await Promise.all(read));
}

async function filesInZip(file: File): Promise<Files> {
  if (file.size > PACK_BYTES)
    throw new TurnlogError(
      `${file.name} is too large. A pack can hold at most ${PACK_BYTES / 1024 ** 2} MiB.`,
    );
  const zip = await bytesOf(file);
  return readZip(
    zip,
    listZip(zip).filter(({ path }) => isDraftFile(path)),
  );
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
