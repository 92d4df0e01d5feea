import { findGame, type Log, LogError, readLog, writeLog } from "@turnlog/core";
import type { LogSource, SaveEntry, Saves } from "@turnlog/saves";
import type { Provenance } from "../wire/backend.ts";
import { checkLogSize, type Source } from "../wire/protocol.ts";
import { Rejection } from "../wire/rejection.ts";

/** The example log of the game with this id. */
type ExampleReader = (game: string) => Promise<Uint8Array>;

interface HeldFile {
  readonly name: string;
  readonly pieces: Uint8Array[];
  size: number;
}

/** Every log that a page may ask for. A request names a source and never a path, so it can reach no file. */
export class Library {
  readonly saves: Saves;
  readonly #exampleOf: ExampleReader;
  readonly #held: { file?: HeldFile; upload?: HeldFile } = {};

  constructor(saves: Saves, exampleOf: ExampleReader) {
    this.saves = saves;
    this.#exampleOf = exampleOf;
  }

  async saveWithId(id: string): Promise<SaveEntry> {
    const found = await this.saves.catalogue.withId(id);
    if (found && !found.removed) return found.save;
    throw noSuchSave();
  }

  /**
   * What opens this very log, as often as needed. With its `id`, a save is found though it has been removed
   * and another has its name.
   */
  async find({ kind, name, id }: Source & { readonly id?: string | undefined }): Promise<LogSource> {
    if (kind === "save") {
      const { catalogue } = this.saves;
      const save = id === undefined ? await catalogue.get(name) : (await catalogue.withId(id))?.save;
      if (!save) throw noSuchSave();
      return () => this.saves.log(save);
    }
    const pieces =
      kind === "example"
        ? [await this.#exampleOf(findGame(this.saves.games, name).id)]
        : this.#heldAs(kind, name).pieces;
    return () => readLog(pieces, name, this.saves.games);
  }

  /** The log as it is now. */
  async open(source: Source): Promise<Provenance & { log: Log }> {
    const { catalogue } = this.saves;
    const save = source.kind === "save" ? await catalogue.get(source.name) : undefined;
    const open = await this.find({ ...source, id: save?.id });
    return { log: await open(), saveId: save?.id, isFork: save && catalogue.isFork(save) };
  }

  /** Keeps a log that is not in the store. Of a damaged one it keeps the whole part, and returns the damage. */
  async hold(name: string, log: Log): Promise<LogError | undefined> {
    const file: HeldFile = { name, pieces: [], size: 0 };
    this.#held.file = file;
    try {
      for await (const text of writeLog(log)) extend(file, new TextEncoder().encode(text));
      return undefined;
    } catch (error) {
      if (error instanceof LogError) return error;
      throw error;
    }
  }

  /** The bytes that `hold` kept. Their header still counts every event, so a reader sees if some are missing. */
  heldFile(name: string): readonly Uint8Array[] {
    return this.#heldAs("file", name).pieces;
  }

  /** A file comes in pieces, since a request is small. Only the latest is kept, and only in memory. */
  receive(name: string, offset: number, piece: Uint8Array): void {
    if (offset === 0) this.#held.upload = { name, pieces: [], size: 0 };
    const { upload } = this.#held;
    if (upload?.name !== name || upload.size !== offset) {
      throw new Rejection(409, "Another upload got in between.", "Try again.");
    }
    extend(upload, piece);
  }

  #heldAs(kind: "file" | "upload", name: string): HeldFile {
    const held = this.#held[kind];
    if (held?.name === name) return held;
    throw new Rejection(404, `The server does not hold "${name}".`, "Drop the file on this page to open it.");
  }
}

function noSuchSave(): Rejection {
  return new Rejection(404, "That save is no longer in the store.", "Choose another on the home page.");
}

function extend(file: HeldFile, piece: Uint8Array): void {
  checkLogSize(file.size + piece.length, file.name);
  file.pieces.push(piece);
  file.size += piece.length;
}
