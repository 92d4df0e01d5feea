/** The author's packs, wherever they are kept, and those of them that are open. */
import { type Registry, TurnlogError, toId } from "@turnlog/core";
import type { Files } from "@turnlog/packs";
import type { EditionStudio, Published } from "@turnlog/web/browser";
import { BrowserPacks, type PackListing } from "../folders/browser-packs.ts";
import { diskFolder, servedPack } from "../folders/disk-folder.ts";
import { memoryFolder } from "../folders/memory-folder.ts";
import { freePathBeside } from "../folders/merge-file.ts";
import { Sync } from "../folders/sync.ts";
import { type OpenPack, Session } from "./session.ts";

export class Desk {
  readonly published: Published;
  readonly setup: EditionStudio;
  readonly #games: Registry;
  readonly #stored: BrowserPacks | undefined;
  /** Those that the browser would not keep. */
  readonly #inPage = new Map<string, { listing: PackListing; readonly files: Files }>();
  readonly #sessions = new Map<string, Session>();
  #opening: Promise<unknown> = Promise.resolve();

  constructor(published: Published, setup: EditionStudio, games: Registry, stored: BrowserPacks | undefined) {
    this.published = published;
    this.setup = setup;
    this.#games = games;
    this.#stored = stored;
    addEventListener("beforeunload", (event) => {
      if ([...this.#sessions.values()].some(({ isAtRisk }) => isAtRisk)) event.preventDefault();
    });
  }

  addressOf(file: keyof EditionStudio["files"]): string {
    return new URL(this.setup.files[file], document.baseURI).href;
  }

  async list(): Promise<PackListing[]> {
    return [
      ...[...this.#inPage.values()].map(({ listing }) => listing),
      ...((await this.#stored?.list()) ?? []),
    ];
  }

  /** Returns its id, which is made from `folder`. Where storage is blocked or full, it lasts as long as the page. */
  async create(folder: string, name: string, files: Files): Promise<string> {
    const taken = new Set((await this.list()).map(({ id }) => id));
    const stem = toId(folder) || "my-pack";
    const id = taken.has(stem) ? freePathBeside(stem, (other) => taken.has(other)) : stem;
    const listing = { id, name, game: undefined, editedAt: Date.now() };
    const isKept = await this.#stored?.create(listing, files).then(
      () => true,
      () => false,
    );
    if (isKept) void navigator.storage?.persist();
    else this.#inPage.set(id, { listing, files });
    return id;
  }

  async remove(id: string): Promise<void> {
    await this.#close(id);
    if (!this.#inPage.delete(id)) await this.#stored?.remove(id);
  }

  /** On a disk there is one pack, whatever the id. */
  open(id = ""): Promise<Session> {
    const opening = this.#opening.then(() => this.#open(this.setup.isOnDisk ? "" : id));
    this.#opening = opening.catch(() => undefined);
    return opening;
  }

  async #open(id: string): Promise<Session> {
    for (const [other, { pack }] of this.#sessions)
      if (other !== id && pack.keptIn !== "page" && pack.sync.isSaved) await this.#close(other);
    const known = this.#sessions.get(id);
    if (known) return known;
    const pack = await (this.setup.isOnDisk ? this.#fromDisk() : this.#fromBrowser(id));
    const session = new Session(pack, this.#games, this.published.startWorker("workshop"));
    this.#sessions.set(id, session);
    if (pack.keptIn !== "disk") this.#keepListed(session);
    return session;
  }

  async #close(id: string): Promise<void> {
    const session = this.#sessions.get(id);
    this.#sessions.delete(id);
    await session?.close();
  }

  async #fromDisk(): Promise<OpenPack> {
    const served = await servedPack();
    const { path: key, folder, file } = served;
    const extended = await Sync.open(diskFolder(served, "extended"));
    const sync = await Sync.open(diskFolder(served, "own"), this.#stored?.journal(key));
    const id = file?.replace(/\.\w+$/, "") ?? folder.slice(folder.lastIndexOf("/") + 1);
    return {
      id,
      key,
      keptIn: "disk",
      setup: { datapacks: this.addressOf("datapacks"), folder, file },
      sync,
      extended,
    };
  }

  async #fromBrowser(id: string): Promise<OpenPack> {
    const pack = { id, key: id, setup: { datapacks: this.addressOf("datapacks"), folder: id } };
    const inPage = this.#inPage.get(id);
    if (inPage) return { ...pack, keptIn: "page", sync: await Sync.open(memoryFolder(inPage.files)) };
    if (this.#stored && (await this.list()).some((listing) => listing.id === id))
      return {
        ...pack,
        keptIn: "browser",
        sync: await Sync.open(this.#stored.folder(id), this.#stored.journal(id)),
      };
    throw new TurnlogError(`This browser has no pack "${id}".`, {
      nextStep: "A pack stays in the browser in which it was made. Download it there, and open the zip here.",
    });
  }

  /** The start screen shows each pack's name and game without loading it. */
  #keepListed(session: Session): void {
    const { id } = session.pack;
    let last: unknown;
    session.subscribe(() => {
      const { checked } = session.studio;
      if (checked === undefined || checked === last) return;
      last = checked;
      const listing = { id, name: checked.name, game: checked.game, editedAt: Date.now() };
      const inPage = this.#inPage.get(id);
      if (inPage) inPage.listing = listing;
      // If storage is full, the edit that led here says so.
      else this.#stored?.describe(listing).catch(() => undefined);
    });
  }
}

let desk: Promise<Desk> | undefined;

/** A page has one. */
export function openDesk(published: Published, setup: EditionStudio, games: Registry): Promise<Desk> {
  desk ??= BrowserPacks.open(published.edition.id).then(
    (stored) => new Desk(published, setup, games, stored),
  );
  return desk;
}
