/** A pack's files while they are edited. Forms, map and editor all change them here, so one undo serves all. */
import { DraftFile, isTextFile } from "./draft-file.ts";
import { applyEdits, type TextEdit } from "./text-edit.ts";

/** A pause longer than this begins a new step to undo. */
const JOIN_MILLISECONDS = 800;

/** A path is relative to the pack's folder, with forward slashes. */
export type Change =
  | { readonly kind: "edit"; readonly path: string; readonly edits: readonly TextEdit[] }
  | { readonly kind: "put"; readonly path: string; readonly content: string | Uint8Array }
  | { readonly kind: "remove"; readonly path: string };

export interface ChangeOptions {
  /** Listeners are told it, so that one can pass over its own changes. */
  readonly origin?: unknown;
  /** Changes that follow closely with the same word here are undone together. */
  readonly joins?: string | undefined;
}

/** Each change is to the files as the one before it left them. An undo or a redo has the origin "history". */
export type Listener = (changes: readonly Change[], origin: unknown) => void;

export class Draft {
  #files: ReadonlyMap<string, DraftFile>;
  readonly #undos: (readonly Change[])[] = [];
  #redos: (readonly Change[])[] = [];
  #last: { readonly joins: string; readonly time: number } | undefined;
  readonly #listeners = new Set<Listener>();

  constructor(files: Iterable<readonly [path: string, content: string | Uint8Array]> = []) {
    this.#files = new Map([...files].map(([path, content]) => [path, DraftFile.of(content)]));
  }

  paths(): string[] {
    return [...this.#files.keys()].sort();
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  /** With "\n" line ends. Nothing for a file that is not text, such as a picture. */
  text(path: string): string | undefined {
    return isTextFile(path) ? this.#files.get(path)?.text : undefined;
  }

  /** As it is stored, with its own line ends. It is the same array until the file changes. */
  bytes(path: string): Uint8Array | undefined {
    return this.#files.get(path)?.bytes;
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#redos.length > 0;
  }

  /** One step to undo. If a change does not fit its file, it throws and none is made. */
  apply(changes: readonly Change[], { origin, joins }: ChangeOptions = {}): void {
    if (changes.length === 0) return;
    const inverse = this.#make(changes);
    const [last, time] = [this.#last, Date.now()];
    const isJoined = last !== undefined && last.joins === joins && time - last.time < JOIN_MILLISECONDS;
    this.#undos.push([...inverse, ...((isJoined && this.#undos.pop()) || [])]);
    this.#redos = [];
    this.#last = joins === undefined ? undefined : { joins, time };
    this.#tell(changes, origin);
  }

  undo(): void {
    this.#travel(this.#undos, this.#redos);
  }

  redo(): void {
    this.#travel(this.#redos, this.#undos);
  }

  /** Returns the function that stops listening. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #travel(from: (readonly Change[])[], to: (readonly Change[])[]): void {
    const changes = from.pop();
    if (changes === undefined) return;
    to.push(this.#make(changes));
    this.#last = undefined;
    this.#tell(changes, "history");
  }

  /** Returns the changes that lead back. */
  #make(changes: readonly Change[]): Change[] {
    const files = new Map(this.#files);
    const inverse = changes.map((change) => changeIn(files, change));
    this.#files = files;
    return inverse.reverse();
  }

  #tell(changes: readonly Change[], origin: unknown): void {
    for (const listener of [...this.#listeners]) listener(changes, origin);
  }
}

function changeIn(files: Map<string, DraftFile>, change: Change): Change {
  const { path } = change;
  const before = files.get(path);
  if (change.kind === "edit") {
    if (before === undefined) throw new RangeError(`There is no file "${path}" to edit.`);
    const { text, inverse } = applyEdits(before.text, change.edits);
    files.set(path, DraftFile.of(text, before));
    return { kind: "edit", path, edits: inverse };
  }
  if (change.kind === "put") files.set(path, DraftFile.of(change.content, before));
  else files.delete(path);
  return before ? { kind: "put", path, content: before.bytes } : { kind: "remove", path };
}
