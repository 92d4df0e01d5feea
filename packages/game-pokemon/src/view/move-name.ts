import { nameOf, toId } from "@turnlog/core";
import type { Content } from "../model/content.ts";

/** A move with no name of its own has its id for one, so `vine-whip` is shown as Vine Whip. */
export function moveName(id: string, { moves }: Content): string {
  const name = nameOf(moves, id);
  if (toId(name) !== id || name !== name.toLowerCase()) return name;
  return (
    id
      .replaceAll("-", " ")
      .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase())
      .trim() || name
  );
}
