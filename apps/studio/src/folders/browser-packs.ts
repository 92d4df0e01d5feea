/** The packs that an author keeps in this browser, and the journal of unsaved edits. */
import { messageOf, TurnlogError } from "@turnlog/core";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { v4 as uuid } from "uuid";
import { differences, type Folder, type Journal, type StoredFile, type Unsaved } from "./folder.ts";

export interface PackListing {
  /** The name of its folder. */
  readonly id: string;
  readonly name: string;
  readonly game: string | undefined;
  readonly editedAt: number;
}

interface Schema extends DBSchema {
  packs: { key: string; value: PackListing };
  files: { key: [pack: string, path: string]; value: StoredFile };
  unsaved: { key: [pack: string, page: string, path: string]; value: Unsaved };
}

const STRICT = { durability: "strict" } as const;

export class BrowserPacks {
  readonly #database: IDBPDatabase<Schema>;

  /** Nothing if the browser keeps nothing for this page. */
  static async open(editionId: string): Promise<BrowserPacks | undefined> {
    try {
      const database = await openDB<Schema>(`turnlog-studio ${editionId}`, 1, {
        upgrade(empty) {
          empty.createObjectStore("packs", { keyPath: "id" });
          empty.createObjectStore("files");
          empty.createObjectStore("unsaved");
        },
      });
      return new BrowserPacks(database);
    } catch {
      return undefined;
    }
  }

  private constructor(database: IDBPDatabase<Schema>) {
    this.#database = database;
  }

  /** The last to be edited comes first. */
  async list(): Promise<PackListing[]> {
    return (await explained(() => this.#database.getAll("packs"))).sort((a, b) => b.editedAt - a.editedAt);
  }

  /** It fails if a pack has this id. */
  create(listing: PackListing, files: ReadonlyMap<string, Uint8Array>): Promise<unknown> {
    return explained(() => {
      const writing = this.#database.transaction(["packs", "files"], "readwrite", STRICT);
      const store = writing.objectStore("files");
      return Promise.all([
        writing.objectStore("packs").add(listing),
        // A view would be stored with all of its buffer, which may be a whole zip.
        ...[...files].map(([path, bytes]) =>
          store.put({ bytes: bytes.slice(), version: uuid() }, [listing.id, path]),
        ),
        writing.done,
      ]);
    });
  }

  describe(listing: PackListing): Promise<unknown> {
    return explained(() => this.#database.put("packs", listing));
  }

  remove(id: string): Promise<unknown> {
    return explained(() => {
      const writing = this.#database.transaction(["packs", "files", "unsaved"], "readwrite");
      return Promise.all([
        writing.objectStore("packs").delete(id),
        writing.objectStore("files").delete(allOf(id)),
        writing.objectStore("unsaved").delete(allOf(id)),
        writing.done,
      ]);
    });
  }

  folder(id: string): Folder {
    const otherTabs = new BroadcastChannel(`${this.#database.name} ${id}`);
    return {
      read: (known) =>
        explained(async () => {
          const { store } = this.#database.transaction("files");
          const [keys, files] = await Promise.all([store.getAllKeys(allOf(id)), store.getAll(allOf(id))]);
          return differences(known, new Map(keys.map(([, path], index) => [path, files[index]])));
        }),
      write: (path, bytes, basedOn) =>
        explained(async () => {
          const { store, done } = this.#database.transaction("files", "readwrite", STRICT);
          const swap = async (): ReturnType<Folder["write"]> => {
            const theirs = await store.get([id, path]);
            if (theirs?.version !== basedOn) return { kind: "changed", theirs };
            const file = bytes && { bytes, version: uuid() };
            await (file ? store.put(file, [id, path]) : store.delete([id, path]));
            return { kind: "written", version: file?.version };
          };
          const [outcome] = await Promise.all([swap(), done]);
          otherTabs.postMessage(path);
          return outcome;
        }),
      watch(listener) {
        otherTabs.onmessage = listener;
        return () => {
          otherTabs.onmessage = null;
        };
      },
    };
  }

  /** `id` is that of a pack here, or the path of one on a disk. */
  journal(id: string): Journal {
    // Two tabs may each have an unsaved edit of one file.
    const page = uuid();
    const database = this.#database;
    return {
      keep: (edits) =>
        explained(async () => {
          const writing = database.transaction("unsaved", "readwrite");
          const puts = edits.map((edit) => writing.store.put(edit, [id, page, edit.path]));
          writing.commit();
          await Promise.all([...puts, writing.done]);
        }),
      forget: (path) => explained(() => database.delete("unsaved", [id, page, path])),
      async recover(take) {
        const { store } = database.transaction("unsaved");
        const [keys, edits] = await Promise.all([store.getAllKeys(allOf(id)), store.getAll(allOf(id))]);
        // If storage is too full to keep them anew, the old records stay.
        const isKept = await take(edits).then(
          () => true,
          () => false,
        );
        if (isKept) await Promise.all(keys.map((key) => database.delete("unsaved", key)));
      },
    };
  }
}

/** Every key that starts with this id: an array sorts after any text. */
function allOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

async function explained<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    throw new TurnlogError(
      isFull ? "This browser's storage is full." : `This browser's storage failed (${messageOf(cause)}).`,
      {
        nextStep: "Free some space on this device, or delete a pack or a save that you no longer need.",
        cause,
      },
    );
  }
}
