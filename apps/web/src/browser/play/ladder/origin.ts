import type { PlayerHistory } from "@turnlog/ladder";

/** What tells apart players who share a name: a trainer's save, or else their kind. */
export function originOf({ kind, save }: PlayerHistory): string {
  if (kind !== "trainer") return kind;
  return save === null ? "trainer of a removed save" : `trainer of ${save}`;
}
