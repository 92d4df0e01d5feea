/** Keeps a draft and its folder in step. An edit goes into the journal at once, and into the folder soon after. */
import { Draft } from "../draft/draft.ts";
import { type Folder, isSame, type Journal, type StoredFile, type Unsaved } from "./folder.ts";
import { mergeFile } from "./merge-file.ts";

/** Other editors reload a file at each write, so a run of key presses is written together. */
const GATHER_MILLISECONDS = 250;
const RETRY_MILLISECONDS = 1500;

export class Sync {
  readonly draft: Draft;
  /** Why the folder cannot be reached or written just now. It is tried again until it can. */
  failure: unknown;
  onStatus: () => void = () => undefined;
  readonly #folder: Folder;
  readonly #journal: Journal | undefined;
  readonly #stored = new Map<string, StoredFile>();
  readonly #sent = new Map<string, Uint8Array | undefined>();
  readonly #dirty = new Set<string>();
  readonly #unjournalled = new Set<string>();
  #journalling: Promise<void> = Promise.resolve();
  #turn: Promise<void> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #mustRead = false;
  #stopWatching: (() => void) | undefined;

  static async open(folder: Folder, journal?: Journal): Promise<Sync> {
    const sync = new Sync(folder, await folder.read(new Map()), journal);
    await journal?.recover((edits) => sync.#recover(edits));
    return sync;
  }

  private constructor(
    folder: Folder,
    files: Map<string, StoredFile | undefined>,
    journal: Journal | undefined,
  ) {
    this.#folder = folder;
    this.#journal = journal;
    for (const [path, file] of files) this.#remember(path, file);
    this.draft = new Draft([...this.#stored].map(([path, { bytes }]) => [path, bytes]));
    this.draft.subscribe((changes) => this.#changed(new Set(changes.map(({ path }) => path))));
    this.#stopWatching = folder.watch(() => {
      this.#mustRead = true;
      void this.settle();
    });
  }

  get isSaved(): boolean {
    return this.#dirty.size === 0;
  }

  /** Closing the page now would lose an edit. */
  get isAtRisk(): boolean {
    return [...this.#dirty].some((path) => this.#unjournalled.has(path));
  }

  /** Takes in what has changed elsewhere, and writes what has changed here. It never rejects: see `failure`. */
  settle(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#turn = this.#turn.then(async () => {
      this.failure = await this.#exchange().catch((error: unknown) => error);
      if (this.failure !== undefined) {
        // A write that failed may have been made all the same.
        this.#mustRead = true;
        this.#settleIn(RETRY_MILLISECONDS);
      }
      this.onStatus();
    });
    return this.#turn;
  }

  /** What cannot be written stays in the journal. */
  close(): Promise<void> {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    return this.settle();
  }

  #settleIn(milliseconds: number): void {
    if (this.#stopWatching) this.#timer ??= setTimeout(() => this.settle(), milliseconds);
  }

  #changed(paths: ReadonlySet<string>): void {
    for (const path of paths) this.#dirty.add(path);
    this.#keepInJournal([...paths]);
    this.#settleIn(GATHER_MILLISECONDS);
  }

  #keepInJournal(paths: readonly string[]): void {
    const edits = paths.map((path): Unsaved => {
      const base = this.#stored.get(path)?.bytes;
      return { path, base, sent: this.#sent.get(path), mine: this.draft.bytes(path) };
    });
    this.#journalling = this.#journal?.keep(edits) ?? Promise.reject(new Error("There is no journal."));
    this.#journalling.then(
      () => paths.forEach((path) => void this.#unjournalled.delete(path)),
      () => paths.forEach((path) => void this.#unjournalled.add(path)),
    );
  }

  async #exchange(): Promise<undefined> {
    if (this.#mustRead) {
      const known = new Map([...this.#stored].map(([path, { version }]) => [path, version]));
      this.#mustRead = false;
      this.#take(await this.#folder.read(known));
    }
    const failures: unknown[] = [];
    for (const path of this.#dirty)
      if (this.draft.has(path)) await this.#write(path).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
    // Removals go last, so that a file which is being renamed is never gone.
    for (const path of [...this.#dirty]) if (!this.draft.has(path)) await this.#write(path);
  }

  async #write(path: string): Promise<void> {
    const [bytes, stored] = [this.draft.bytes(path), this.#stored.get(path)];
    if (!isSame(bytes, stored?.bytes)) {
      this.#sent.set(path, bytes);
      const outcome = await this.#folder.write(path, bytes, stored?.version);
      if (outcome.kind === "changed") {
        this.#take(new Map([[path, outcome.theirs]]));
        return this.#write(path);
      }
      const { version } = outcome;
      this.#remember(path, bytes && version !== undefined ? { bytes, version } : undefined);
    }
    if (this.draft.bytes(path) !== bytes) return this.#keepInJournal([path]);
    this.#dirty.delete(path);
    // A record that stays behind holds only what the folder has.
    await this.#journal?.forget(path).catch(() => undefined);
  }

  #take(changed: ReadonlyMap<string, StoredFile | undefined>): void {
    const changes = [...changed].flatMap(([path, file]) => {
      const [theirs, sent] = [file?.bytes, this.#sent.get(path)];
      const base = sent && isSame(sent, theirs) ? sent : this.#stored.get(path)?.bytes;
      this.#remember(path, file);
      return mergeFile(path, { base, mine: this.draft.bytes(path), theirs }, (other) =>
        this.draft.has(other),
      );
    });
    this.draft.apply(changes, { origin: this });
  }

  #remember(path: string, file: StoredFile | undefined): void {
    this.#sent.delete(path);
    if (file) this.#stored.set(path, file);
    else this.#stored.delete(path);
  }

  async #recover(edits: readonly Unsaved[]): Promise<void> {
    for (const { path, base, sent, mine } of edits) {
      const theirs = this.draft.bytes(path);
      const versions = { base: sent && isSame(sent, theirs) ? sent : base, mine, theirs };
      const own = mine
        ? ({ kind: "put", path, content: mine } as const)
        : ({ kind: "remove", path } as const);
      if (!isSame(mine, theirs))
        this.draft.apply([own, ...mergeFile(path, versions, (other) => this.draft.has(other))]);
    }
    await this.#journalling;
  }
}
