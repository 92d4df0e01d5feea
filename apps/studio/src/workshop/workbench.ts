import { type GameCommand, type Registry, type TrialSettings, TurnlogError } from "@turnlog/core";
import { type Files, type Inspection, inMemory, inspectPackIn, LoadCache, SyntaxCache } from "@turnlog/packs";
import { type DexEntry, trialStartOf } from "@turnlog/web/browser";
import { coinedNames } from "./coined-names.ts";
import { listedTables } from "./listed-tables.ts";
import { SoundDraft } from "./sound-draft.ts";
import { entryAsYaml, valueIn } from "./values.ts";
import type { Checked, EntryRef, LoadedDraft, Workshop, WorkshopSetup } from "./workshop.ts";

type Place = Omit<WorkshopSetup, "datapacks">;

/** The workshop itself, which the worker holds. */
export class Workbench implements Workshop {
  readonly #games: Registry;
  readonly #datapacks: Files;
  readonly #place: Place;
  readonly #files = new Map<string, Uint8Array>();
  readonly #syntax = new SyntaxCache();
  readonly #cache = new LoadCache();
  #newest: Inspection | undefined;
  /** The last of which every line could be read. */
  #whole: Inspection | undefined;
  /** The last with no error. */
  #sound: SoundDraft | undefined;

  constructor(games: Registry, datapacks: Files, place: Place) {
    this.#games = games;
    this.#datapacks = datapacks;
    this.#place = place;
  }

  async check(changed: ReadonlyMap<string, Uint8Array | undefined>): Promise<Checked> {
    const { folder, file = "." } = this.#place;
    for (const [path, bytes] of changed) {
      if (bytes) this.#files.set(path, bytes);
      else this.#files.delete(path);
    }
    const workspace = inMemory(this.#files, this.#datapacks, { currentFolder: folder, syntax: this.#syntax });
    const now = inspectPackIn(workspace, file, this.#games, this.#cache);
    this.#newest = now;
    if (!now.gaps.exist) this.#whole = now;
    if (now.packs) this.#sound = new SoundDraft(now);
    // A slip in the line that names the game must not turn the studio into one for another.
    if (now.game !== this.#whole?.game && !now.gaps.mayHold("game")) this.#whole = undefined;
    const shown = this.#whole && this.#whole.game !== now.game ? this.#whole : now;
    return {
      game: shown.game?.id,
      name: shown.name,
      problems: now.problems,
      ok: now.packs !== undefined,
      tables: listedTables(shown, this.#whole),
      coined: coinedNames(shown.game?.schemas.content ?? {}, (this.#whole ?? now).content),
    };
  }

  async dexEntry(ref: EntryRef): Promise<DexEntry | undefined> {
    return this.#sound?.pageOf(ref);
  }

  async asset(name: string): Promise<string | undefined> {
    return this.#newest?.assets.get(name) ?? this.#sound?.inspection.assets.get(name);
  }

  async valueAt(path: readonly string[]): Promise<unknown> {
    return valueIn(this.#newest?.gaps.exist ? (this.#whole ?? this.#newest) : this.#newest, path);
  }

  async sourceOf(ref: EntryRef): Promise<string | undefined> {
    const inspection = this.#whole ?? this.#newest;
    const [first, second] = inspection?.sourcesOf(ref.table, ref.id) ?? [];
    return inspection && second ? entryAsYaml(inspection, ref) : first;
  }

  async loaded(): Promise<LoadedDraft> {
    const packs = this.#newest?.packs?.();
    if (packs === undefined) throw hasErrors();
    return { ...packs, game: packs.game.id };
  }

  async opening(
    ref: EntryRef,
    level?: number,
    settings?: TrialSettings,
  ): Promise<{ seed: string; opening: GameCommand }> {
    if (this.#newest?.packs === undefined) throw hasErrors();
    const found = this.#sound?.find(ref);
    if (found === undefined) throw new TurnlogError(`"${ref.id}" cannot be tried by itself.`);
    return trialStartOf(found.table, found.listing, level === undefined ? {} : { level }, settings);
  }
}

function hasErrors(): TurnlogError {
  return new TurnlogError("The pack has errors.", { nextStep: "Fix them first." });
}
