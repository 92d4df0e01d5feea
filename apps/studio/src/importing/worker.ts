import { newestOfEach, type Registry, TurnlogError } from "@turnlog/core";
import { type FoundFile, filesInZip, inMemory, loadPacksIn } from "@turnlog/packs";
import { importFiles, pbsFolderAmong, problemLines, REPORT_FILE } from "@turnlog/pbs";
import { keepErrorsWhole } from "@turnlog/web/browser";
import { expose } from "comlink";
import { datapacksAt } from "../workshop/datapacks.ts";

/** Only the files that the import reads are inflated. */
const ZIP_LIMITS = { entries: 200_000, mebibytes: 512 };
const ZIP_MEBIBYTES = 1024;

/** Only a worker has it. With it, just the few files that an import reads are loaded. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface Imported {
  readonly name: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly summary: readonly string[];
  /** What is wrong in the game's own files, and what was done about it. */
  readonly problems: readonly string[];
  /** The file of the pack that lists all that the summary counts. */
  readonly report: string;
}

/** Gives nothing if these files are no Essentials game. `datapacks` is the address of their zip. */
export type Importer = (given: ReadonlyMap<string, File>, datapacks: string) => Promise<Imported | undefined>;

export function serveImports(games: Registry): void {
  keepErrorsWhole();
  const importer: Importer = async (given, datapacks) => {
    const [[path, first] = [""]] = given;
    const zip = given.size === 1 && /\.zip$/i.test(path) ? first : undefined;
    const files = zip ? unzipped(zip) : new Map([...given].map(([name, file]) => [name, lazily(file)]));
    const folder = pbsFolderAmong(files.keys());
    // An author may keep the files that a pack was imported from inside it.
    if (folder === undefined || [...files.keys()].some((name) => /^([^/]+\/)?pack\.ya?ml$/i.test(name)))
      return undefined;
    const workspace = inMemory(new Map(), await datapacksAt(datapacks));
    await Promise.all(newestOfEach(games).map((game) => game.fetchCode?.()));
    const result = importFiles(files, (id) => loadPacksIn(workspace, { references: [id], games }));
    const named = folder.split("/").findLast((name) => !/^(pbs|\.)$/i.test(name));
    const bytesOf = (content: string | Uint8Array): Uint8Array =>
      typeof content === "string" ? new TextEncoder().encode(content) : content;
    return {
      name: named ?? zip?.name.slice(0, -".zip".length) ?? "Imported game",
      files: new Map([...result.files].map(([name, content]) => [name, bytesOf(content)])),
      summary: result.summary,
      problems: problemLines(result),
      report: REPORT_FILE,
    };
  };
  expose(importer);
}

function lazily(file: File): FoundFile {
  return { size: file.size, read: () => new Uint8Array(new FileReaderSync().readAsArrayBuffer(file)) };
}

function unzipped(zip: File): Map<string, FoundFile> {
  if (zip.size <= ZIP_MEBIBYTES * 1024 ** 2) return filesInZip(lazily(zip).read(), ZIP_LIMITS);
  throw new TurnlogError(
    `${zip.name} is too large. The studio opens a zip of at most ${ZIP_MEBIBYTES} MiB.`,
    {
      nextStep: "Unpack it, and bring the folder.",
    },
  );
}
