import {
  type AssetSource,
  assertSeedFits,
  commandProblem,
  firstOf,
  type GameCommand,
  type Head,
  isRefusal,
  type JsonObject,
  type Log,
  type LoggedEvent,
  openAt,
  type PinnedContent,
  type Plugin,
  type Registry,
  type Step,
  sourceOf,
  startingHead,
  TurnlogError,
} from "@turnlog/core";
import type { EventStore } from "@turnlog/store";
import { v4 as randomUUID } from "uuid";
import { Catalogue, type SaveEntry } from "./catalogue.ts";
import { type Commit, prepareCommit, prepareCommits } from "./commit.ts";
import { Contents } from "./contents.ts";
import {
  assertFollowsRules,
  assetsOfWhole,
  branchOf,
  copyLog,
  forkPoint,
  type LogSource,
} from "./copy-log.ts";
import { logOfSave, readOne, readStart, type Storage, streamOfSave, trustPage } from "./save-stream.ts";
import { Session } from "./session.ts";
import type { StoredAssets } from "./stored-assets.ts";
import { finishInBackground } from "./thinking.ts";

export interface NewSave {
  readonly name: string;
  readonly game: Plugin;
  readonly pinned: PinnedContent;
  /** Random if left out. */
  readonly seed?: string | undefined;
  /** Where the content came from, so that a later change on disk can be noticed. */
  readonly packs?: readonly string[];
  /** A command that is part of starting, as for a trial or a duel. If it is refused, no save is made. */
  readonly opening?: GameCommand | undefined;
  readonly duellists?: SaveEntry["duellists"];
}

export interface Fork {
  readonly name: string;
  /** The last revision to keep. */
  readonly at: number;
  readonly seed?: string | undefined;
}

/** The saves in one store. */
export class Saves {
  readonly store: EventStore;
  readonly games: Registry;
  readonly catalogue: Catalogue;
  readonly assets: StoredAssets;
  readonly #storage: Storage;
  readonly #elsewhere: AssetSource;

  /** A log carries only the assets that it shows. An import or a fork looks for the others `elsewhere`. */
  constructor(store: EventStore, games: Registry, elsewhere: AssetSource = sourceOf()) {
    this.store = store;
    this.games = games;
    this.catalogue = new Catalogue(store);
    this.#storage = { store, games, contents: new Contents(store) };
    this.assets = this.#storage.contents.assets;
    this.#elsewhere = elsewhere;
  }

  /** Returns the session, and the steps that started it for showing. */
  async start(request: NewSave): Promise<{ session: Session; steps: readonly Step[] }> {
    const { name, game, pinned, packs, opening, duellists, seed = randomSeed() } = request;
    assertSeedFits(seed);
    await this.catalogue.assertFree(name);
    const head = startingHead(game, seed, pinned);
    const started = {
      type: "GameStarted",
      data: { game: game.id, rules: game.rules, seed, content: pinned.hash },
    };
    const commits = [prepareCommit(head, [started], { packs }, () => pinned)];
    if (opening) commits.push(await openingCommit(head, opening));

    const save = { id: randomUUID(), name, game: game.id, ...(duellists && { duellists }) };
    await this.#storage.contents.pin(pinned);
    await this.store.append(
      streamOfSave(save.id),
      "no_stream",
      commits.flatMap(({ events }) => events),
    );
    return { session: await this.#name(save), steps: commits.flatMap(({ steps }) => steps) };
  }

  /** Stores content ahead of a save's start, which is then quicker. */
  prepare(pinned: PinnedContent): Promise<void> {
    return this.#storage.contents.pin(pinned);
  }

  resume(save: SaveEntry): Promise<Session> {
    return Session.open(this.#storage, save);
  }

  log(save: SaveEntry): Promise<Log> {
    return logOfSave(this.#storage, save);
  }

  /** The save's events from a revision on, and then as they are appended. */
  async *follow(save: SaveEntry, from: number, signal: AbortSignal): AsyncGenerator<LoggedEvent[]> {
    const { game } = (await readStart(this.#storage, save)).head;
    let next = from;
    for await (const page of this.store.subscribe(streamOfSave(save.id), from, signal)) {
      yield await trustPage(this.#storage, save, game, page, next);
      next += page.length;
    }
  }

  content(hash: string): Promise<PinnedContent> {
    return this.#storage.contents.load(hash);
  }

  /** The time of the save's last event, in ISO 8601, or of its making if it is a fork that is yet to be played. */
  async lastPlayed(save: SaveEntry): Promise<string | undefined> {
    const at = (await readOne(this.#storage, save, { direction: "backwards" }))?.metadata.at;
    const made = this.catalogue.forkedAt(save);
    return typeof at === "string" && !(Date.parse(made ?? "") > Date.parse(at)) ? at : made;
  }

  /** The time of the save's event at a revision, if it has one there. */
  async timeOf(save: SaveEntry, revision: number): Promise<string | undefined> {
    const at = (await readOne(this.#storage, save, { from: revision }))?.metadata.at;
    return typeof at === "string" ? at : undefined;
  }

  /** Verifies a log and makes a save of it, all or nothing. The name defaults to the one in the log. */
  async import(open: LogSource, name?: string): Promise<Session> {
    return this.#name(await this.#copy(open, name, this.#elsewhere));
  }

  /** Starts a save from a point in a log. `kept` is before `at` when that lies inside an answer. */
  async fork(open: LogSource, { name, at, seed }: Fork): Promise<{ session: Session; kept: number }> {
    if (seed !== undefined) assertSeedFits(seed);
    const kept = await forkPoint(await open(), at);
    const elsewhere = firstOf(this.#elsewhere, assetsOfWhole(open));
    const save = await this.#copy(async () => branchOf(await open(), kept, seed), name, elsewhere);
    return { session: await this.#name(save, { forkedAt: new Date().toISOString() }), kept };
  }

  async #copy(open: LogSource, name: string | undefined, elsewhere: AssetSource): Promise<SaveEntry> {
    const log = await open();
    const chosen = name ?? log.save;
    await this.catalogue.assertFree(chosen);
    await assertFollowsRules(log);
    const copy = await open();
    return { id: await copyLog(this.#storage, copy, elsewhere), name: chosen, game: copy.start.game.id };
  }

  async #name(save: SaveEntry, notes?: JsonObject): Promise<Session> {
    await this.catalogue.add(save, notes);
    return this.resume(save);
  }
}

async function openingCommit(head: Head, command: GameCommand): Promise<Commit> {
  const problem = commandProblem(head.game, command);
  if (problem !== undefined) throw new TurnlogError(`The game cannot start like that: ${problem}.`);
  const decided = await finishInBackground(openAt(head, command));
  if (isRefusal(decided)) throw new TurnlogError(decided.refused, { nextStep: "No save was made." });
  return prepareCommits(head, decided);
}

export function randomSeed(): string {
  // The last group of a UUID is all random.
  return randomUUID().slice(-12);
}
