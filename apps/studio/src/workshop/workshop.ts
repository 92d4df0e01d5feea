/** What the page asks of the worker that loads and checks the draft. */
import type { GameCommand, TrialSettings } from "@turnlog/core";
import type { LoadedPacks, PackProblem } from "@turnlog/packs";
import type { DexEntry } from "@turnlog/web/browser";

/** Which pack a workshop is for. */
export interface WorkshopSetup {
  /** The address of a zip of `datapacks`, as in `league-core/pack.yaml` and `templates/league.yaml`. */
  readonly datapacks: string;
  /** Where the draft's files lie, as in `home/ash/marsh`. Its last name is the pack's id, unless the pack states one. */
  readonly folder: string;
  /** Only for a pack of one file: its name in that folder. */
  readonly file?: string | undefined;
}

export interface EntryRef {
  readonly table: string;
  readonly id: string;
}

/** Where the draft writes an entry, and its key as it is spelt there. */
export interface Written {
  readonly file: string;
  readonly key: string;
  readonly line: number;
}

export interface CheckedEntry {
  readonly id: string;
  readonly name: string;
  readonly written?: Written | undefined;
  /** A pack that the draft extends has it. */
  readonly inherited: boolean;
}

export interface CheckedTable {
  readonly id: string;
  readonly title: string;
  readonly noun: string;
  readonly entries: readonly CheckedEntry[];
}

export interface Checked {
  readonly game: string | undefined;
  readonly name: string;
  /** Those of `pack check`. For one of the pack's own files, `file` is its path in the draft. */
  readonly problems: readonly PackProblem[];
  /** If not, the dex is of the last draft that loaded, and an entry that cannot be read stays listed as it was. */
  readonly ok: boolean;
  readonly tables: readonly CheckedTable[];
  /** The names in use that no table defines, by the word for one, such as "flag". */
  readonly coined: Readonly<Record<string, readonly string[]>>;
}

export interface Workshop {
  /**
   * Takes the files that have changed, and nothing for one that is gone. A path is relative to the pack's folder, so
   * the files of a pack that it extends on a disk come as in `../base/pack.yaml`.
   */
  check(changed: ReadonlyMap<string, Uint8Array | undefined>): Promise<Checked>;
  dexEntry(ref: EntryRef): Promise<DexEntry | undefined>;
  /** A picture as a data URI. */
  asset(name: string): Promise<string | undefined>;
  /** The merged content, with tables by id: what a form shows where the draft is silent. */
  valueAt(path: readonly string[]): Promise<unknown>;
  /** An inherited entry's YAML, from its key on and at the left margin: as its author wrote it, if one pack writes it all. */
  sourceOf(ref: EntryRef): Promise<string | undefined>;
  /** For Try, Balance and Publish. It refuses while there are errors. */
  loaded(): Promise<LoadedDraft>;
  opening(
    ref: EntryRef,
    level?: number,
    settings?: TrialSettings,
  ): Promise<{ seed: string; opening: GameCommand }>;
}

/** `LoadedPacks` as it can leave a worker: the game goes by its id. */
export interface LoadedDraft extends Omit<LoadedPacks, "game"> {
  readonly game: string;
}
