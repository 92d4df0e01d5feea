import { decodeText } from "@turnlog/core";
import type { PackFile } from "../files/files.ts";
import { wrongKindOf } from "../files/wrong-kind.ts";
import type { Problems } from "../problems/problems.ts";
import { SourceText, startOf } from "../problems/spot.ts";

const SAVE_AGAIN = 'Save it again with the encoding "UTF-8".';

/** The text of a file as any editor saves it, or nothing if it is not text. */
export function decode({ path, bytes }: PackFile, problems: Problems): SourceText | undefined {
  const mistake = wrongKindOf(bytes);
  if (mistake) {
    problems.fatal(startOf(path), mistake);
    return undefined;
  }
  const { text: written, encoding } = decodeText(bytes);
  const text = withPlainSpaces(written.replace(/\r\n?/g, "\n"));
  if (text.includes("\0")) {
    problems.fatal(startOf(path), `This file is not plain text. ${SAVE_AGAIN}`);
    return undefined;
  }
  const source = new SourceText(path, text);
  if (encoding === "windows-1252") {
    const message = `This file is not in UTF-8, so it was read as Windows-1252. ${SAVE_AGAIN}`;
    problems.warning(source.at(text.search(/\P{ASCII}/u)), message);
  } else if (text.includes("\ufffd")) {
    const message = "A character was lost here, in a change of encoding. Type it again.";
    problems.warning(source.at(text.indexOf("\ufffd")), message);
  }
  return source;
}

/** YAML copied from a web page has no-break spaces around its keys. Anywhere else they may be meant. */
export function withPlainSpaces(text: string): string {
  if (!text.includes("\u00a0")) return text;
  const plain = (spaces: string): string => spaces.replaceAll("\u00a0", " ");
  const indented = /^ *\u00a0[ \u00a0]*[\w-]+:/m.test(text) ? text.replace(/^[ \u00a0]+/gm, plain) : text;
  return indented.replace(/^ *[\w-]+:\u00a0+/gm, plain);
}
