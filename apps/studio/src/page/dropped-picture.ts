import type { ContentSchema } from "@turnlog/core";
import type { Studio } from "../context/studio.ts";
import { assetFile } from "../forms/asset-file.ts";
import { fitPicture } from "../forms/fit-picture.ts";
import { PackText } from "../yaml/pack-text.ts";
import type { GivenFiles } from "./dropped-files.ts";

/** One picture that is dropped anywhere is meant for the entry on show. Returns whether there was such an entry. */
export async function takeAsPicture({ draft, game, selected }: Studio, given: GivenFiles): Promise<boolean> {
  const [file] = given.values();
  if (!("entry" in selected) || given.size > 1 || !file?.type.startsWith("image/")) return false;
  const { table, id } = selected.entry;
  const content: ContentSchema = game?.schemas.content ?? {};
  const keys = Object.entries(content.properties?.[table]?.items?.properties ?? {});
  const [key, schema] = keys.find(([, each]) => each["x-image"]) ?? [];
  if (key === undefined) return false;
  const picture = assetFile(draft, id, await fitPicture(file, schema?.["x-image"]));
  const pack = new PackText(draft, content);
  pack.set([table, id, key], picture.path);
  draft.apply([picture, ...pack.changes]);
  return true;
}
