import { sameJson } from "@turnlog/core";
import { ReadFiles } from "../yaml/read-files.ts";
import type { Pack } from "./pack.ts";

/** The packs that earlier loads have read. */
export class ReadPacks {
  readonly files: ReadFiles = new ReadFiles();
  readonly #packs = new Map<string, Pack>();

  /** The earlier object for this pack, unless the pack has changed. */
  sameAs(pack: Pack): Pack {
    const known = this.#packs.get(pack.location.identity);
    if (known && isSame(known, pack)) return known;
    this.#packs.set(pack.location.identity, pack);
    return pack;
  }
}

/** A zip is opened anew by each load. */
function isSame(a: Pack, b: Pack): boolean {
  const namesOf = ({ location, files }: Pack): unknown => [
    location,
    files.others,
    files.yaml.map(({ path }) => path),
  ];
  return (
    !a.location.zip &&
    !b.location.zip &&
    a.documents.length === b.documents.length &&
    a.documents.every((document, index) => document === b.documents[index]) &&
    a.files.yaml.every(({ bytes }, index) => bytes === b.files.yaml[index]?.bytes) &&
    sameJson(namesOf(a), namesOf(b))
  );
}
