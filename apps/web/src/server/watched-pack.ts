import { type DexTable, type GameCommand, TurnlogError } from "@turnlog/core";
import { excerptOf, type LoadedPacks, PackError } from "@turnlog/packs";
import { fingerprintOf } from "@turnlog/packs/node";
import type { DexProblem } from "../dex-protocol.ts";
import { tablesOf } from "../service/dex.ts";
import type { PackDex } from "../service/services.ts";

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

  /** Loads it again if its files have changed. */
  look(): void {
    const start = performance.now();
    if (start < this.#restsUntil) return;
    const fingerprint = fingerprintOf(this.#sources);
    const rest = REST * (performance.now() - start);
    if (fingerprint !== this.#fingerprint) this.#reload(fingerprint);
    this.#restsUntil = performance.now() + rest;
  }

  #reload(fingerprint: string): void {
    this.version++;
    try {
      this.loaded = this.#load();
      this.problems = this.loaded.warnings.map(shown);
      this.#tables = undefined;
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

function shown(problem: LoadedPacks["warnings"][number]): DexProblem {
  const { severity, file, line, column, message } = problem;
  return { severity, where: `${file}:${line}:${column}`, message, excerpt: excerptOf(problem) };
}
