/** An open pack. It outlives the studio's route, so a trial battle costs neither the undo history nor the checks. */
import { findGame, type Registry } from "@turnlog/core";
import type { Selection, Studio } from "../context/studio.ts";
import type { Draft } from "../draft/draft.ts";
import { isYamlFile } from "../draft/draft-file.ts";
import type { Sync } from "../folders/sync.ts";
import { workshopOn } from "../workshop/client.ts";
import type { WorkshopSetup } from "../workshop/workshop.ts";
import { firstSelection, followed } from "./selection.ts";

export interface OpenPack {
  /** Its name in the address, and that of its folder in a zip. */
  readonly id: string;
  /** What this browser remembers it by. */
  readonly key: string;
  readonly keptIn: "disk" | "browser" | "page";
  readonly setup: WorkshopSetup;
  readonly sync: Sync;
  /** The files of the packs on the disk that it extends. */
  readonly extended?: Sync;
}

export class Session {
  readonly pack: OpenPack;
  studio: Studio;
  /** Why the draft cannot be checked, if so. */
  failure: unknown;
  /** Counts the selections that the author made, as against those that followed a rename. */
  visits = 0;
  readonly #games: Registry;
  readonly #worker: Worker;
  readonly #listeners = new Set<() => void>();

  constructor(pack: OpenPack, games: Registry, worker: Worker) {
    const { sync, extended, setup } = pack;
    const { draft } = sync;
    this.pack = pack;
    this.#games = games;
    this.#worker = worker;
    this.studio = {
      draft,
      workshop: workshopOn(worker, setup),
      manifest: manifestOf(draft, setup),
      checked: undefined,
      game: undefined,
      selected: { settings: true },
      select: (selected) => {
        this.visits++;
        this.#update({ selected });
      },
    };
    for (const each of extended ? [extended, sync] : [sync]) {
      void this.#check(each.draft.paths());
      each.onStatus = () => this.#tell();
      each.draft.subscribe((changes) => {
        void this.#check(changes.map(({ path }) => path));
        this.#update({ manifest: manifestOf(draft, setup) });
      });
    }
  }

  /** Closing the page now would lose an edit. */
  get isAtRisk(): boolean {
    return this.pack.keptIn === "page" ? this.studio.draft.canUndo : this.pack.sync.isAtRisk;
  }

  /** Returns the function that stops listening. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    this.#worker.terminate();
    await Promise.all([this.pack.sync.close(), this.pack.extended?.close()]);
  }

  async #check(paths: readonly string[]): Promise<void> {
    const { sync, extended } = this.pack;
    // While "../base" is being typed the pack extends "..", which holds its own files too.
    const bytesOf = (path: string): Uint8Array | undefined =>
      sync.draft.bytes(path) ?? extended?.draft.bytes(path);
    try {
      const checked = await this.studio.workshop.check(new Map(paths.map((path) => [path, bytesOf(path)])));
      const game = checked.game === undefined ? undefined : findGame(this.#games, checked.game);
      await game?.fetchCode?.();
      const before = this.studio.checked;
      if (checked === before) return;
      const selected: Selection =
        before === undefined && this.visits === 0
          ? firstSelection(checked, game)
          : followed(this.studio.selected, before, checked);
      this.failure = undefined;
      this.#update({ checked, game, selected });
    } catch (error) {
      this.failure = error;
      this.#tell();
    }
  }

  #update(changes: Partial<Studio>): void {
    this.studio = { ...this.studio, ...changes };
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}

function manifestOf(draft: Draft, { file }: WorkshopSetup): string {
  const paths = draft.paths();
  return file ?? paths.find((path) => /^pack\.ya?ml$/i.test(path)) ?? paths.find(isYamlFile) ?? "pack.yaml";
}
