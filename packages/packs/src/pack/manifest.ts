import type { Problems } from "../problems/problems.ts";
import { warnIfCut } from "../yaml/cut-text.ts";
import { isNull, itemsOf, type MappingEntry, type Scalar, type Tree } from "../yaml/tree.ts";

/** The top-level keys that say what a pack is, with their help in an editor. The rest are content. */
export const MANIFEST_KEYS = {
  id: "The pack's id. By default, the name of its file or folder.",
  name: "The pack's title.",
  version: "The pack's version, in any form.",
  description: "What the pack holds, in a sentence.",
  game: "The game that the pack is for.",
  extends: "The packs that this one builds on: bundled ids or relative paths. [] stands alone.",
} as const;

export interface Manifest {
  readonly id: string | undefined;
  readonly name: string | undefined;
  readonly version: string | undefined;
  readonly description: string | undefined;
  readonly game: Scalar | undefined;
  /** Absent when the pack does not say, and so extends its game's classic pack. */
  readonly extends: readonly Scalar[] | undefined;
}

export function isManifestKey(key: string): boolean {
  return Object.hasOwn(MANIFEST_KEYS, key);
}

export function readManifest(members: readonly MappingEntry[], problems: Problems): Manifest {
  const values = new Map<string, MappingEntry>();
  for (const member of members.filter(({ key }) => isManifestKey(key))) {
    const earlier = values.get(member.key);
    if (earlier) problems.error(member.spot, definedTwice(`"${member.key}"`, earlier, problems));
    else values.set(member.key, member);
  }
  const given = (key: string): Tree | undefined => {
    const value = values.get(key)?.value;
    return value && !isNull(value) ? value : undefined;
  };
  const text = (key: string): Scalar | undefined => {
    const written = values.get(key)?.value;
    if (written && (key === "name" || key === "description")) warnIfCut(written, problems);
    const value = given(key);
    if (value === undefined || value.kind === "scalar") return value;
    if (value.kind !== "unreadable")
      problems.error(value.spot, `"${key}" must be text. Put it in double quotes.`);
    problems.gaps.addKeys([key]);
    return undefined;
  };
  const parents = given("extends");
  return {
    id: text("id")?.text,
    name: text("name")?.text,
    version: text("version")?.text,
    description: text("description")?.text,
    game: text("game"),
    extends: parents && itemsOf(parents).flatMap((item) => parentIn(item, problems)),
  };
}

function parentIn(item: Tree, problems: Problems): Scalar[] {
  if (item.kind === "scalar" && item.text.trim() !== "") return [item];
  if (item.kind === "unreadable") problems.gaps.addAnything();
  else problems.fatal(item.spot, '"extends" must list bundled packs or paths, as in [../base].');
  return [];
}

export function definedTwice(subject: string, earlier: MappingEntry, problems: Problems): string {
  return `${subject} is already defined at ${problems.addressOf(earlier.spot)}. Keep one of the two.`;
}
