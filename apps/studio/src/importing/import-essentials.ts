import type { Published } from "@turnlog/web/browser";
import { callWorker } from "../workshop/remote.ts";
import type { Imported, Importer } from "./worker.ts";

/** Gives nothing if the files are no Essentials game, nor a zip of one. `datapacks` is the address of their zip. */
export async function importEssentials(
  given: ReadonlyMap<string, File>,
  published: Published,
  datapacks: string,
): Promise<Imported | undefined> {
  // The importer's code is fetched only for what may be a game.
  if (![...given.keys()].some((path) => /(\.zip|pokemon\.txt)$/i.test(path))) return undefined;
  const worker = published.startWorker("importing");
  return callWorker<Importer, Imported | undefined>(worker, (importer) => importer(given, datapacks)).finally(
    () => worker.terminate(),
  );
}
