/** All that an editor asks of a pack, from one load: its problems, its content, and where each entry is written. */
import { type Assets, isObject, type Plugin } from "@turnlog/core";
import { resolve } from "#path";
import { type Compiled, completed } from "../load/compile.ts";
import { attemptLoad, type LoadedPacks } from "../load/load.ts";
import type { LoadCache } from "../load/load-cache.ts";
import { type Layer, membersFor } from "../merge/borrowing.ts";
import type { Branch } from "../merge/draft.ts";
import { idOf, keyIn } from "../merge/ids.ts";
import { type Gaps, type PackProblem, shownPath } from "../problems/problems.ts";
import { locatePack } from "../workspace/locate.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { isNull, type MappingEntry } from "../yaml/tree.ts";
import { asPinned } from "./as-pinned.ts";
import { textOfEntry } from "./entry-text.ts";

export interface Written {
  /** As a problem would name it. */
  readonly file: string;
  /** The entry's key as it is spelt there. */
  readonly key: string;
  readonly line: number;
}

export interface InspectedEntry {
  readonly id: string;
  readonly name: string;
  /** Where the pack itself defines or changes it. */
  readonly written?: Written;
  /** A pack under this one defines it. */
  readonly inherited: boolean;
}

export interface InspectedTable {
  /** Its key in packs. */
  readonly id: string;
  readonly noun: string;
  readonly entries: readonly InspectedEntry[];
}

export interface Inspection {
  /** Nothing if the pack names one that does not exist. */
  readonly game: Plugin | undefined;
  readonly name: string;
  /** Those of `checkPacksIn`. */
  readonly problems: readonly PackProblem[];
  /** What could not be read, such as an entry with a bracket left open. */
  readonly gaps: Pick<Gaps, "exist" | "mayHold">;
  /** Unless there is an error. */
  readonly packs: (() => LoadedPacks) | undefined;
  /** The content that `packs` would give, without the time that its hashes take. Only if there is no error. */
  playable(): unknown;
  /** As far as it could be read. While there is an error, it need not fit the schema. */
  readonly content: unknown;
  readonly assets: Assets;
  readonly tables: readonly InspectedTable[];
  /** The YAML of an entry from its key on, as each pack under this one writes it, the earliest first. */
  sourcesOf(table: string, id: string): string[];
}

/** `cache` is the same one each time, for whoever inspects again after an edit. */
export function inspectPackIn(
  workspace: Workspace,
  path: string,
  games: readonly Plugin[],
  cache?: LoadCache,
): Inspection {
  const root = resolve(workspace.currentFolder, path);
  // In a map of files, a folder is gone with its last file.
  const location = locatePack(workspace, root) ?? { root, identity: root, folder: root, reference: root };
  const attempt = attemptLoad(workspace, [location], { games }, cache);
  const { game, asked, applied, compiled, problems, gaps, packs, sprites } = attempt;
  const [pack] = asked;
  const own = applied.find((layer) => layer.pack === pack);
  return {
    game,
    name: pack?.manifest.name ?? pack?.id ?? "",
    problems,
    gaps,
    packs,
    playable: () => game && asPinned(game.schemas.content, completed(game, compiled?.content)),
    content: compiled?.content,
    assets: sprites.assets,
    tables: game && compiled && own ? tablesOf(workspace, game, compiled, own) : [],
    sourcesOf(key, id) {
      const table = compiled?.root.children.get(key);
      if (game === undefined || table?.kind !== "branch") return [];
      return applied
        .filter((layer) => layer !== own)
        .flatMap((layer) => writtenBy(layer, game, table).get(keyIn(table, id)) ?? [])
        .map(({ spot }) => textOfEntry(spot));
    },
  };
}

function tablesOf(workspace: Workspace, game: Plugin, compiled: Compiled, own: Layer): InspectedTable[] {
  const { root, content } = compiled;
  const files = new Map<string, string>();
  const whereIs = ({ key, spot: { source, offset } }: MappingEntry): Written => {
    const file = files.get(source.path) ?? shownPath(workspace, source.path);
    files.set(source.path, file);
    return { file, key, line: source.positionOf(offset).line };
  };
  return Object.entries(game.schemas.content.properties ?? {}).flatMap(([id, { "x-table": noun }]) => {
    if (noun === undefined) return [];
    const table = root.children.get(id);
    if (table?.kind !== "branch") return { id, noun, entries: [] };
    const written = writtenBy(own, game, table);
    const values: unknown[] = isObject(content) && Array.isArray(content[id]) ? content[id] : [];
    const entries = [...table.children].map(([key, entry], index): InspectedEntry => {
      const [value, member] = [values[index], written.get(key)];
      return {
        id: idOf(entry),
        name: isObject(value) && typeof value.name === "string" ? value.name : String(entry.slot.key),
        inherited: entry.pack !== own.pack,
        ...(member && { written: whereIs(member) }),
      };
    });
    return { id, noun, entries };
  });
}

/** By `keyIn`. Of an entry that is written twice, the first counts, as it does in merging. */
function writtenBy(layer: Layer, game: Plugin, table: Branch): Map<string, MappingEntry> {
  const members = membersFor(game, layer)
    .flat()
    .flatMap(({ key, value }) => (key === table.slot.key && value.kind === "mapping" ? value.members : []))
    .filter(({ value }) => !isNull(value));
  return new Map(members.toReversed().map((member) => [keyIn(table, member.key), member]));
}
