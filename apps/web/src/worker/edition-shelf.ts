import { findGame, type Plugin, type Registry, TurnlogError } from "@turnlog/core";
import type { Session } from "@turnlog/saves";
import { tablesOf } from "../service/dex.ts";
import type { PackDex, PinnedPack, Shelf } from "../service/services.ts";
import type { Edition, EditionPack } from "../wire/edition.ts";
import type { OfferedPack } from "../wire/protocol.ts";

/** Fetches one of an edition's files. */
export type Fetcher = (address: string) => Promise<Response>;

/** The packs that were published, each fetched when it is first needed. */
export class EditionShelf implements Shelf {
  readonly #edition: Edition;
  readonly #games: Registry;
  readonly #fetch: Fetcher;
  readonly #loaded = new Map<EditionPack, Promise<PinnedPack>>();
  readonly #dexes = new Map<EditionPack, PackDex>();

  constructor(edition: Edition, games: Registry, fetch: Fetcher) {
    this.#edition = edition;
    this.#games = games;
    this.#fetch = fetch;
  }

  list(): OfferedPack[] {
    return this.#edition.packs.map(({ id, game, name, description, given }) => ({
      id,
      game,
      name,
      description,
      given,
    }));
  }

  async load(game: Plugin, id: string | undefined): Promise<PinnedPack> {
    return this.pinned(this.#find(id ?? this.#edition.packs.find((pack) => pack.game === game.id)?.id));
  }

  async dex(id: string): Promise<PackDex> {
    const pack = this.#find(id);
    const loaded = await this.pinned(pack);
    const dex = this.#dexes.get(pack) ?? {
      name: pack.name,
      loaded,
      tables: tablesOf(loaded, pack.ownEntries),
      problems: [],
    };
    this.#dexes.set(pack, dex);
    return dex;
  }

  version(): number {
    return 0;
  }

  /** The pack that a save belongs to, if its content is no longer the save's. In one game, every save belongs to it. */
  changedFor({ head, packs }: Session): EditionPack | undefined {
    const { cover, packs: all } = this.#edition;
    const pack = all.find(({ id }) => cover !== undefined || packs?.includes(id));
    return pack?.hash === head.pinned.hash ? undefined : pack;
  }

  pinned(pack: EditionPack): Promise<PinnedPack> {
    const loading = this.#loaded.get(pack) ?? this.#read(pack);
    this.#loaded.set(pack, loading);
    // The player may be back online by the next try.
    loading.catch(() => this.#loaded.delete(pack));
    return loading;
  }

  async #read({ id, game, hash, content }: EditionPack): Promise<PinnedPack> {
    const text = await (await this.#fetch(content)).text();
    const pinned = { hash, text, content: JSON.parse(text) };
    return { game: findGame(this.#games, game), pinned, references: [id] };
  }

  #find(id: string | undefined): EditionPack {
    const pack = this.#edition.packs.find((each) => each.id === id);
    if (pack) return pack;
    throw new TurnlogError(`${this.#edition.title} has no pack "${id}".`);
  }
}
