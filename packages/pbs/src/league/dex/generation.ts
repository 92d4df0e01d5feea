/** Which library a game extends. league-gen9 also changes older effects, so only a game that needs it gets it. */
import { toLooseId } from "@turnlog/core";
import { contentOf } from "@turnlog/game-league";
import type { LoadedPacks } from "@turnlog/packs";
import { readLines } from "../../read/lines.ts";
import { Notes } from "../../read/notes.ts";
import type { PbsFiles } from "../../read/records.ts";
import { GENERATION_9_CODES } from "../codes/generation-9.ts";
import type { Library } from "../library/library.ts";

export interface Generation {
  readonly id: string;
  readonly library: Library;
}

/** The id of a section, or of an old row. */
const ID = /^(?:\[|\d+\s*,)\s*(\w+)/;
const CODE = /^FunctionCode\s*=\s*(\w+)/;

export function libraryFor(source: PbsFiles, loadBundled: (id: string) => LoadedPacks): Generation {
  const load = (id: string): Generation => ({ id, library: contentOf(loadBundled(id)) });
  const [core, newer] = [load("league-core"), load("league-gen9")];
  const needsNewer = (["moves", "abilities", "items"] as const).some((kind) => {
    const added = new Set(newer.library[kind].map(({ id }) => toLooseId(id)));
    for (const { id } of core.library[kind]) added.delete(toLooseId(id));
    const lines = (source[kind] ?? []).flatMap((file) => [...readLines(file, new Notes())]);
    return lines.some(({ text }) => {
      const code = CODE.exec(text)?.[1];
      return code
        ? GENERATION_9_CODES.some(([, name]) => name === code)
        : added.has(toLooseId(ID.exec(text)?.[1] ?? ""));
    });
  });
  return needsNewer ? newer : core;
}
