/** A published page's worker. It keeps the saves and lets the bots think, so that the page never waits for either. */

import { firstOf, type Registry, TurnlogError, writeLog } from "@turnlog/core";
import type { readRatingHistory } from "@turnlog/ladder";
import { SaveIndex, Saves } from "@turnlog/saves";
import { indexedDbStore, memoryStore, StorageRefused } from "@turnlog/store";
import { expose, proxy } from "comlink";
import { buildTeamIn, findOptionsIn, startBattle } from "../service/battle.ts";
import { dexEntry, startTrial } from "../service/dex.ts";
import { searchDex } from "../service/dex-search.ts";
import { startDraft } from "../service/draft.ts";
import { feed } from "../service/feed.ts";
import { findAsset } from "../service/find-asset.ts";
import { findSaves } from "../service/find-saves.ts";
import { importSave } from "../service/import-save.ts";
import { Library } from "../service/library.ts";
import { forkSave, playCommand, startSave } from "../service/play.ts";
import type { Edition, Opening } from "../wire/edition.ts";
import { checkLogSize, type Failure } from "../wire/protocol.ts";
import { failureOf } from "../wire/rejection.ts";
import type { OpenEdition, WorkerApi } from "../wire/worker-api.ts";
import { keepErrorsWhole } from "../wire/worker-errors.ts";
import { editionAssets } from "./edition-assets.ts";
import { EditionShelf, type Fetcher } from "./edition-shelf.ts";
import { adoptNewContent, newContentFor } from "./new-content.ts";
import { wholeSave } from "./whole-save.ts";

export function gamesOf({ packs }: Edition, games: Registry): Registry {
  return games.filter(({ id }) => packs.some(({ game }) => game === id));
}

export type ReadLadder = typeof readRatingHistory;

/** Without `readLadder`, the edition has no ladder. */
export function serveEdition(games: Registry, readLadder: ReadLadder | undefined, early?: Opening): void {
  keepErrorsWhole();
  const apiFor = ({ edition, base }: Opening): Promise<WorkerApi> =>
    apiOf(edition, gamesOf(edition, games), fetcherAt(base), readLadder);
  const begun = early && apiFor(early);
  // The page hears of a failure when it makes its own call.
  begun?.catch(() => undefined);
  const open: OpenEdition = async (opening, port) => expose(await (begun ?? apiFor(opening)), port);
  expose(open);
}

async function apiOf(
  edition: Edition,
  games: Registry,
  fetchFile: Fetcher,
  readLadder: ReadLadder | undefined,
): Promise<WorkerApi> {
  const packs = new EditionShelf(edition, games, fetchFile);
  // While the player reads the title screen, the game arrives.
  if (edition.cover) for (const pack of edition.packs) void packs.pinned(pack);
  const opening = openSaves(edition, games);
  const prepared = opening.then(({ saves }) => prepareFirstSave(edition, packs, saves));
  const [{ saves, blocked }] = await Promise.all([opening, ...games.map((game) => game.fetchCode?.())]);
  const library = new Library(saves, async (game) => {
    const address = edition.examples[game];
    if (address === undefined) throw new TurnlogError(`${edition.title} has no example to watch.`);
    return new Uint8Array(await (await fetchFile(address)).arrayBuffer());
  });
  const assets = editionAssets(edition, fetchFile, saves);
  const services = { library, index: new SaveIndex(saves), packs, assets };
  return {
    packs: async () => packs.list(),
    saves: (asked) => findSaves(services, asked),
    async log(source) {
      const { log, ...provenance } = await library.open(source);
      const pieces: string[] = [];
      for await (const piece of writeLog({ ...log, assets: firstOf(log.assets, assets) })) pieces.push(piece);
      return { file: new Blob(pieces), ...provenance };
    },
    async ladder(asked) {
      if (!readLadder) throw new TurnlogError(`${edition.title} has no ladder.`);
      return readLadder(saves, asked);
    },
    searchDex: (asked) => searchDex(services, asked),
    dexEntry: (asked) => dexEntry(services, asked),
    asset: (asked) => findAsset(services, asked),
    start: (asked) => prepared.then(() => startSave(services, asked)),
    buildTeam: (asked) => buildTeamIn(services, asked),
    teamOptions: (asked) => findOptionsIn(services, asked),
    startBattle: (asked) => prepared.then(() => startBattle(services, asked)),
    startTrial: (asked) => startTrial(services, asked),
    async upload(file) {
      checkLogSize(file.size, file.name);
      library.receive(file.name, 0, new Uint8Array(await file.arrayBuffer()));
    },
    fork: (asked) => forkSave(services, asked),
    play: (saveId, asked) => playCommand(services, saveId, asked),
    listen(interest, send) {
      const gone = new AbortController();
      const greet = (): void =>
        send({ event: "status", data: { writable: true, handover: null, resume: null } });
      void feed(services, interest, { send, gone }, greet);
      return proxy(() => gone.abort());
    },
    blocked: () => blocked,
    wholeSave: (name) => wholeSave(saves, name),
    startDraft: (draft) => startDraft(saves, draft),
    importSave: (upload) => importSave(services, upload),
    newContentFor: (saveId) => newContentFor(library, packs, saveId),
    adoptNewContent: (saveId) => adoptNewContent(library, packs, saveId),
  };
}

/** Where the browser keeps nothing, the game is played in memory, and the page says so. */
async function openSaves({ id }: Edition, games: Registry): Promise<{ saves: Saves; blocked?: Failure }> {
  const saves = new Saves(indexedDbStore(`turnlog ${id}`), games);
  try {
    await saves.catalogue.list();
  } catch (error) {
    // Any other trouble may pass, and each request reports it meanwhile.
    if (error instanceof StorageRefused)
      return { saves: new Saves(memoryStore(), games), blocked: failureOf(error) };
  }
  return { saves };
}

/** Most of a first save is its content, which can be stored before the player has asked for one. */
async function prepareFirstSave(
  { cover, packs: [pack] }: Edition,
  shelf: EditionShelf,
  saves: Saves,
): Promise<void> {
  try {
    if (cover && pack && (await saves.catalogue.list()).length === 0)
      await saves.prepare((await shelf.pinned(pack)).pinned);
  } catch {
    // Starting a game tries again, and reports what goes wrong.
  }
}

function fetcherAt(base: string): Fetcher {
  return async (address) => {
    const response = await fetch(new URL(address, base)).catch(() => undefined);
    if (response?.ok) return response;
    throw new TurnlogError("A part of the game could not be loaded.", {
      nextStep: "Go online, and reload this page.",
    });
  };
}
