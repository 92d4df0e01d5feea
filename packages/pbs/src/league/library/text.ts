import type { Entry } from "@turnlog/core";
import type { Enrolled } from "../../pokemon/roster.ts";

/** A record's name and description. One that has only an id takes the name of the standard entry. */
export function textOf(
  { id, name, isNamed, section }: Enrolled,
  standard: Entry | undefined,
): Entry & { description?: string } {
  const description = section.description("Description");
  return {
    id,
    name: isNamed ? name : (standard?.name ?? name.charAt(0) + name.slice(1).toLowerCase()),
    ...(description && { description }),
  };
}

/** A name or a line of speech as players read it: without its quotes, and the codes for colour, pauses and the player's name. */
export function withoutCodes(text: string): string {
  return text
    .replace(/^"(.*)"$/, "$1")
    .replace(/\\PN/gi, "Trainer")
    .replace(/\\n/g, " ")
    .replace(/\\(\w+\[[^\]]*\]|[brgG.|!^1])/g, "")
    .replaceAll('\\"', '"')
    .trim();
}
