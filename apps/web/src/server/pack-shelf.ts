import {
  type AssetSource,
  findGame,
  firstOf,
  listWords,
  type Plugin,
  type Registry,
  sourceOf,
  TurnlogError,
} from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import { bundledPacks, loadPacks } from "@turnlog/packs/node";
import { askedLayers } from "../publish/contents.ts";
import type { Shelf } from "../service/services.ts";
import type { OfferedPack } from "../wire/protocol.ts";
import { Rejection } from "../wire/rejection.ts";
import { WatchedPack } from "./watched-pack.ts";

interface Offer {
  readonly pack: OfferedPack;
  readonly references: readonly string[];
  /** A given pack as it was at the start. */
  readonly loaded?: LoadedPacks;
}

/** The bundled packs, and those on disk that the command line names. */
export class PackShelf implements Shelf {
  readonly #games: Registry;
  readonly #given: readonly Offer[];
  readonly #watched = new Map<string, WatchedPack>();
  #all: readonly Offer[] | undefined;

  /** The given packs are loaded at once, so that a broken one fails before anything is served. */
  constructor(given: readonly string[], games: Registry) {
    this.#games = games;
    this.#given = loadGiven(given, games).map(offerOf);
  }

  /** The bundled packs, each game's classic one first, and then the given ones. */
  list(): OfferedPack[] {
    return this.#offers().map(({ pack }) => pack);
  }

  /** Reads the files anew, since their author may be at work on them. With no id, the classic pack. */
  async load(game: Plugin, id: string | undefined): Promise<LoadedPacks> {
    return loadPacks({
      references: id === undefined ? [] : this.#find(game, id).references,
      games: this.#games,
      game,
    });
  }

  async dex(id: string): Promise<WatchedPack> {
    const pack = this.#watched.get(id) ?? this.#watch(id);
    this.#watched.set(id, pack);
    pack.look();
    return pack;
  }

  /** Only a dex shows a pack before a game of it is started. */
  readonly assets: AssetSource = (names) =>
    firstOf(...[...this.#watched.values()].map(({ loaded }) => sourceOf(loaded.pinned.assets)))(names);

  version(): number {
    const packs = [...this.#watched.values()];
    for (const pack of packs) pack.look();
    return packs.reduce((sum, { version }) => sum + version, 0);
  }

  lastWithDex(): string | undefined {
    return this.#given.findLast(({ loaded }) => loaded?.game.dex)?.pack.id;
  }

  #watch(id: string): WatchedPack {
    const offer = this.#offers().find(({ pack }) => pack.id === id);
    if (offer === undefined) throw new Rejection(404, `This server has no pack "${id}".`);
    const load = (): LoadedPacks => loadPacks({ references: offer.references, games: this.#games });
    return new WatchedPack(offer.loaded ?? load(), load);
  }

  #find(game: Plugin, id: string): Offer {
    const offers = this.#offers().filter(({ pack }) => pack.game === game.id);
    const offer = offers.find(({ pack }) => pack.id === id);
    if (offer) return offer;
    const ids = listWords(
      offers.map(({ pack }) => pack.id),
      "or",
    );
    throw new Rejection(404, `This server has no ${game.title} pack "${id}".`, `Choose ${ids}.`);
  }

  #offers(): readonly Offer[] {
    const isGiven = ({ pack }: Offer): boolean => this.#given.some((each) => each.pack.id === pack.id);
    this.#all ??= [...bundledOffers(this.#games).filter((offer) => !isGiven(offer)), ...this.#given];
    return this.#all;
  }
}

function bundledOffers(games: Registry): Offer[] {
  const isClassic = ({ id, game }: OfferedPack): number => Number(findGame(games, game).classicPack === id);
  return bundledPacks(games)
    .filter(({ id, game }) => !findGame(games, game).libraryPacks?.includes(id))
    .map(({ id, game, name, description }) => ({ id, game, name, description, given: false }))
    .sort((a, b) => isClassic(b) - isClassic(a))
    .map((pack) => ({ pack, references: [pack.id] }));
}

/** Each pack alone, and all of them layered as `play` would. A pack must work in one of those ways. */
function loadGiven(references: readonly string[], games: Registry): LoadedPacks[] {
  const distinct = [...new Set(references)];
  const alone = distinct.map((reference) => attempt([reference], games));
  const layered = distinct.length > 1 ? attempt(distinct, games) : undefined;
  const failure = alone.find((each) => each instanceof TurnlogError);
  if (failure && (layered === undefined || layered instanceof TurnlogError)) throw failure;
  return [...alone, layered].flatMap((each) =>
    each === undefined || each instanceof TurnlogError ? [] : each,
  );
}

function attempt(references: readonly string[], games: Registry): LoadedPacks | TurnlogError {
  try {
    return loadPacks({ references, games });
  } catch (error) {
    if (error instanceof TurnlogError) return error;
    throw error;
  }
}

function offerOf(loaded: LoadedPacks, index: number): Offer {
  const { game, references } = loaded;
  const asked = askedLayers(loaded);
  const [only] = asked.length === 1 ? asked : [];
  const pack = {
    // Two files may hold packs of one id, so only a bundled pack is known by its own.
    id: only && references.includes(only.id) ? only.id : `given:${index + 1}`,
    game: game.id,
    name: asked.map(({ name }) => name).join(" + "),
    description: only ? only.description : "Layered in this order.",
    given: true,
  };
  return { pack, references, loaded };
}
