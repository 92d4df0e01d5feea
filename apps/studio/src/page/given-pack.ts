import { listWords, messageOf, TurnlogError } from "@turnlog/core";
import { type Files, filesInZip, INDEX_FILE, PACK_BYTES, packsInIndex } from "@turnlog/packs";
import { isYamlFile } from "../draft/draft-file.ts";
import { checkLimits, isDraftFile, topFolderOf } from "../folders/pack-files.ts";
import { importEssentials } from "../importing/import-essentials.ts";
import type { Imported } from "../importing/worker.ts";
import type { Desk } from "./desk.ts";
import type { GivenFiles } from "./dropped-files.ts";

export interface GivenPack {
  /** Of its folder, its zip or its one file. */
  readonly name: string;
  readonly files: Files;
  /** If it was made from an Essentials game. */
  readonly imported?: Imported;
}

export async function packOrGameIn(given: GivenFiles, desk: Desk): Promise<GivenPack> {
  const imported = await importEssentials(given, desk.published, desk.addressOf("datapacks"));
  return imported ? { name: imported.name, files: imported.files, imported } : packIn(given);
}

/** A zip, a folder, or loose files. */
export async function packIn(given: GivenFiles): Promise<GivenPack> {
  const [[first, file] = [""]] = given;
  const isZip = given.size === 1 && file !== undefined && /\.zip$/i.test(first);
  const files = isZip ? await readZip(file) : await readFiles(given);
  const top = topFolderOf([...files.keys()]);
  const name = top.split("/").at(-2) ?? first.replace(/\.\w+$/, "");
  if (![...files.keys()].some(isYamlFile)) {
    throw new TurnlogError(`"${name}" has no file whose name ends in ".yaml", so it is not a pack.`, {
      nextStep: "A published game cannot be opened here. Bring its pack.",
    });
  }
  const inside = filesUnder(top, files);
  const index = inside.get(INDEX_FILE);
  return index ? bundledPack(index, inside) : { name, files: inside };
}

export async function readFiles(given: GivenFiles): Promise<Files> {
  const wanted = [...given].filter(([path]) => isWanted(path));
  checkLimits(wanted.map(([path, { size }]) => ({ path, size })));
  const read = wanted.map(async ([path, file]) => [path.normalize("NFC"), await bytesOf(file)] as const);
  return new Map(await Promise.all(read));
}

async function readZip(file: File): Promise<Files> {
  if (file.size > PACK_BYTES)
    throw new TurnlogError(
      `${file.name} is too large. A pack can hold at most ${PACK_BYTES / 1024 ** 2} MiB.`,
    );
  const wanted = [...filesInZip(await bytesOf(file))].filter(([path]) => isWanted(path));
  checkLimits(wanted.map(([path, { size }]) => ({ path, size })));
  return new Map(
    wanted.map(([path, { read }]) => {
      try {
        return [path.normalize("NFC"), read()];
      } catch (cause) {
        throw new TurnlogError(`${path} cannot be read: ${messageOf(cause)}.`, { cause });
      }
    }),
  );
}

/** A bundle also holds copies of all that its pack extends. The studio has the standard ones already. */
function bundledPack(index: Uint8Array, files: Files): GivenPack {
  const packs = packsInIndex(index);
  const own = packs.filter((pack) => !pack.builtin || pack === packs.at(-1));
  const [only] = own;
  if (only === undefined) throw new TurnlogError("This bundle is damaged, or from a newer Turnlog.");
  if (own.length === 1) return { name: only.id, files: filesUnder(`${only.path.split("/")[0]}/`, files) };
  throw new TurnlogError(
    `This bundle holds ${listWords(
      own.map(({ id }) => id),
      "and",
    )}, and the studio edits one pack.`,
    {
      nextStep: "Unpack it, and bring one pack's folder.",
    },
  );
}

function filesUnder(folder: string, files: Files): Files {
  return new Map(
    [...files].flatMap(([path, bytes]) =>
      path.startsWith(folder) ? [[path.slice(folder.length), bytes]] : [],
    ),
  );
}

function isWanted(path: string): boolean {
  return isDraftFile(path) || `/${path}`.endsWith(`/${INDEX_FILE}`);
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
