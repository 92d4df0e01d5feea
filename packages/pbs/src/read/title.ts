import { decodeText, NAME_LIMIT } from "@turnlog/core";
import { filesBeside } from "./beside.ts";
import type { Source } from "./source.ts";

const INI_LIMIT_BYTES = 64 * 1024;

/** What its Game.ini calls a game, or else the name of its folder. */
export function titleOf(source: Source, pbsFolder: string): string | undefined {
  const folders = [pbsFolder, source.join(pbsFolder, "..")].map(source.nameOf);
  const title = titleInIni(source, pbsFolder) || folders.find((name) => !/^pbs$/i.test(name));
  // In a story's text, braces would be taken for a placeholder.
  const printable = title?.replace(/[{}\p{Cc}]/gu, "") ?? "";
  return [...printable].slice(0, NAME_LIMIT).join("").trim() || undefined;
}

function titleInIni(source: Source, pbsFolder: string): string | undefined {
  const path = filesBeside(source, pbsFolder).get("game.ini");
  try {
    const file = path === undefined ? undefined : source.fileAt(path);
    if (file === undefined || file.size > INI_LIMIT_BYTES) return undefined;
    return /^Title[ \t]*=(.*)$/im.exec(decodeText(file.read()).text)?.[1]?.trim();
  } catch {
    // The game is whole without it.
    return undefined;
  }
}
