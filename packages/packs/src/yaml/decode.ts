import { isUtf8 } from "node:buffer";
import { encodingOf, type FileKind, fileKindOf } from "@turnlog/core";
import type { PackFile } from "../files.ts";
import { Source, startOf } from "../place.ts";
import type { Problems } from "../problems.ts";

const SAVE_AGAIN = 'Save it again with the encoding "UTF-8".';

const INSTEAD: Readonly<Record<FileKind["family"], string>> = {
  archive: "Unpack it, and give the folder or the YAML file inside.",
  image: 'A picture goes beside the pack\'s YAML, which names it under "sprite".',
  document: "Save it as plain text, with a name that ends in .yaml.",
  database: "To use a store, give it to --store.",
  log: "To see it, use `turnlog replay show`.",
};

function wrongKind({ name, family }: FileKind): string {
  return `This is ${name}, not a pack. ${INSTEAD[family]}`;
}

/** The text of a file as any editor saves it, or nothing if it is not text. */
export function decode({ path, bytes }: PackFile, problems: Problems): Source | undefined {
  const kind = fileKindOf(bytes);
  if (kind) {
    problems.fatal(startOf(path), wrongKind(kind));
    return undefined;
  }
  const encoding = encodingOf(bytes);
  const text = withPlainSpaces(new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n"));
  if (text.includes("\0")) {
    problems.fatal(startOf(path), `This file is not plain text. ${SAVE_AGAIN}`);
    return undefined;
  }
  const source = new Source(path, text);
  if (encoding === "utf-8" && !isUtf8(bytes)) {
    const message = `This file is not in UTF-8, so this character cannot be read. ${SAVE_AGAIN}`;
    problems.fatal(source.at(text.indexOf("\ufffd")), message);
  }
  return source;
}

/** YAML copied from a web page has no-break spaces around its keys. Anywhere else they may be meant. */
function withPlainSpaces(text: string): string {
  if (!text.includes("\u00a0")) return text;
  const plain = (spaces: string): string => spaces.replaceAll("\u00a0", " ");
  const indented = /^ *\u00a0[ \u00a0]*[\w-]+:/m.test(text) ? text.replace(/^[ \u00a0]+/gm, plain) : text;
  return indented.replace(/^ *[\w-]+:\u00a0+/gm, plain);
}
