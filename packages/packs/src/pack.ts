import { basename, isAbsolute, relative } from "node:path";
import { type PackLocation, yamlFilesIn } from "./locate.ts";
import { type Place, type Problems, startOf } from "./problems.ts";
import { itemsOf, type Member, type Scalar } from "./tree.ts";
import { readYamlFile } from "./yaml-file.ts";

const MANIFEST_KEYS: readonly string[] = ["id", "name", "version", "description", "game", "extends"];

/** One pack as written: its manifest, and the rest of its top-level keys. */
export interface Pack {
  readonly location: PackLocation;
  readonly id: string;
  /** Where to report what the pack lacks. */
  readonly place: Place;
  readonly game: Scalar | undefined;
  /** Absent when the pack does not say, and so extends its game's classic pack. */
  readonly extends: readonly Scalar[] | undefined;
  readonly members: readonly Member[];
}

export function readPack(location: PackLocation, problems: Problems): Pack {
  const files = yamlFilesIn(location.root);
  const members = files.flatMap((file) => readYamlFile(file, shown(file), problems));
  const manifest = (key: string): Scalar[] | undefined => {
    const value = members.find((member) => member.key === key)?.value;
    return value && itemsOf(value).filter((item) => item.kind === "scalar");
  };
  return {
    location,
    id: manifest("id")?.[0]?.text ?? basename(location.root).replace(/\.ya?ml$/i, ""),
    place: startOf(shown(files.find((file) => basename(file) === "pack.yaml") ?? files[0] ?? location.root)),
    game: manifest("game")?.[0],
    extends: manifest("extends"),
    members: members.filter(({ key }) => !MANIFEST_KEYS.includes(key)),
  };
}

function shown(path: string): string {
  const nearby = relative(process.cwd(), path);
  return nearby.startsWith("..") || isAbsolute(nearby) ? path : nearby;
}
