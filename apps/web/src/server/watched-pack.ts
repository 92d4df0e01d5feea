import { type DexTable, type GameCommand, TurnlogError } from "@turnlog/core";
import { excerptOf, type LoadedPacks, PackError } from "@turnlog/packs";
import { fingerprintOf } from "@turnlog/packs/node";
import { tablesOf } from "../service/dex.ts";
import type { PackDex } from "../service/services.ts";
import type { DexProblem } from "../wire/dex.ts";

/** Looking reads every file, so after a look there is a rest this many times as long. */
const REST = 5;

/** A pack whose author is at work on it. While it has errors, it stays as it last loaded. */
export class WatchedPack implements PackDex {
  /** Rises whenever its files are found changed. */
  version = 0;
  problems: readonly DexProblem[];
  loaded: LoadedPacks;
  readonly #load: () => LoadedPacks;
  #sources: readonly string[];
  #fingerprint: string;
  #tables: readonly DexTable<GameCommand>[] | undefined;
  /** New ids, by table and old id. */
  readonly #renames = new Map<string, string>();
  #restsUntil = 0;

  constructor(loaded: LoadedPacks, load: () => LoadedPacks) {
    this.loaded = loaded;
    this.problems = loaded.warnings.map(shown);
    this.#load = load;
    this.#sources = loaded.sources;
    this.#fingerprint = loaded.fingerprint;
  }

  get name(): string {
    return this.loaded.layers.at(-1)?.name ?? "";
  }

  get tables(): readonly DexTable<GameCommand>[] {
    this.#tables ??= tablesOf(this.loaded, this.loaded.changes?.tables);
    return this.#tables;
  }

  renamed(table: string, id: string): string | undefined {
    return this.#renames.get(`${table} ${id}`);
  }

  /** Loads it again if its files have changed. */
  look(): void {
    const start = performance.now();
    if (start < this.#restsUntil) return;
    const fingerprint = fingerprintOf(this.#sources);
    const rest = REST * (performance.now() - start);
    if (fingerprint !== this.#fingerprint) this.#reload(fingerprint);
    this.#restsUntil = performance.now() + rest;
  }

  /** Entries that went in the same save in which as many came were renamed. */
  #noteRenames(before: readonly DexTable<GameCommand>[]): void {
    for (const { id: table, listings } of this.tables) {
      const old = new Set(before.find(({ id }) => id === table)?.listings.map(({ id }) => id));
      const came = listings.filter(({ id }) => !old.delete(id));
      if (came.length !== old.size) continue;
      for (const [index, id] of [...old].entries())
        this.#renames.set(`${table} ${id}`, came[index]?.id ?? id);
    }
  }

  #reload(fingerprint: string): void {
    this.version++;
    try {
      const [loaded, before] = [this.#load(), this.#tables];
      assertSameGame(this.loaded, loaded);
      this.loaded = loaded;
      this.problems = this.loaded.warnings.map(shown);
      this.#tables = undefined;
      if (before) this.#noteRenames(before);
      this.#sources = this.loaded.sources;
      this.#fingerprint = this.loaded.fingerprint;
    } catch (error) {
      if (!(error instanceof TurnlogError)) throw error;
      const found = error instanceof PackError ? error : undefined;
      this.problems = found?.problems.map(shown) ?? [
        { severity: "error", where: "", message: error.message, excerpt: [] },
      ];
      // What is missing, such as a sprite, is watched for too. Its arrival is then a change.
      this.#sources = [...new Set([...this.#sources, ...(found?.sources ?? [])])];
      this.#fingerprint = fingerprint;
    }
  }
}

/** A pack that names no game is for the default one, so an emptied file would load without an error. */
function assertSameGame({ game }: LoadedPacks, { game: now }: LoadedPacks): void {
  if (now.id === game.id) return;
  const advice = `Put back "game: ${game.id}", or start the server again to change games.`;
  throw new TurnlogError(`This was a ${game.title} pack, and is now read as one for ${now.title}. ${advice}`);
}

function shown(problem: LoadedPacks["warnings"][number]): DexProblem {
  const { severity, file, line, column, message } = problem;
  return { severity, where: `${file}:${line}:${column}`, message, excerpt: excerptOf(problem) };
}
