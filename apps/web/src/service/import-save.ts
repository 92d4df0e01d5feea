import type { SaveEntry } from "@turnlog/saves";
import { named } from "./play.ts";
import type { Services } from "./services.ts";

/** Makes a save of the upload with this name. It keeps the log's own name if that is free, and replaces nothing. */
export async function importSave({ library }: Services, file: string): Promise<SaveEntry> {
  const { saves } = library;
  const open = await library.find({ kind: "upload", name: file });
  const { save } = await open();
  const wanted = (await saves.catalogue.find(save)) ? undefined : save;
  return named(saves, wanted, "imported", async (name) => ({ session: await saves.import(open, name) }));
}
