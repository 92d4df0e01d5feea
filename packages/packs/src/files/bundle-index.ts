/** The file that makes a zip a bundle: the packs that it holds, and what each extends. See docs/packs.md. */
import { decodeText, isObject, printableJson } from "@turnlog/core";
import { BUNDLE_PACKS } from "../problems/limits.ts";
import type { Problems } from "../problems/problems.ts";
import { startOf } from "../problems/spot.ts";
import { leadsOutside, stepsOf } from "./entry-names.ts";
import type { PackFile } from "./files.ts";

export const INDEX_FILE = "turnlog-bundle.json";
const FORMAT = 1;

export interface IndexedPack {
  readonly id: string;
  /** Of its folder or its one file, from the index. */
  readonly path: string;
  /** It is a copy of the pack that came with Turnlog under this id. */
  readonly builtin: boolean;
  /** The paths of earlier packs. They stand in for its own `extends`. */
  readonly extends: readonly string[];
}

export function makeIndex(packs: readonly IndexedPack[]): Uint8Array {
  return new TextEncoder().encode(`${printableJson({ format: FORMAT, packs }, 2)}\n`);
}

/** Each after what it extends, and last the pack that was bundled. None if the reason has been reported. */
export function parseIndex({ path, bytes }: PackFile, problems: Problems): IndexedPack[] {
  const { format } = objectIn(bytes);
  if (typeof format === "number" && format > FORMAT) {
    const message = `This bundle has format ${format}, which is newer than this Turnlog knows (${FORMAT}).`;
    problems.fatal(startOf(path), `${message} Update Turnlog to open it.`);
    return [];
  }
  const packs = packsInIndex(bytes);
  if (packs.length > 0) return packs;
  const advice = "Make the bundle again with `turnlog pack bundle`.";
  problems.fatal(startOf(path), `This list of the bundle's packs is damaged. ${advice}`);
  return [];
}

/** None if the index is damaged, or of another format. */
export function packsInIndex(bytes: Uint8Array): IndexedPack[] {
  const { format, packs } = objectIn(bytes);
  const listed = format === FORMAT && Array.isArray(packs) && packs.length <= BUNDLE_PACKS ? packs : [];
  const sound: IndexedPack[] = [];
  for (const pack of listed) if (followsOn(pack, sound)) sound.push(pack);
  return sound.length === listed.length ? sound : [];
}

function objectIn(bytes: Uint8Array): Readonly<Record<string, unknown>> {
  try {
    const value: unknown = JSON.parse(decodeText(bytes).text);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

function followsOn(pack: unknown, earlier: readonly IndexedPack[]): pack is IndexedPack {
  const isEarlier = (path: unknown): boolean => earlier.some((each) => each.path === path);
  return (
    isObject(pack) &&
    typeof pack.id === "string" &&
    typeof pack.builtin === "boolean" &&
    typeof pack.path === "string" &&
    stepsOf(pack.path).length > 0 &&
    !leadsOutside(pack.path.replaceAll("\\", "/")) &&
    !isEarlier(pack.path) &&
    Array.isArray(pack.extends) &&
    pack.extends.every(isEarlier)
  );
}
