import {
  advance,
  answerAt,
  contentNamedBy,
  type GameCommand,
  type Head,
  isRefusal,
  isSameContent,
  type Log,
  type LoggedEvent,
  type PinnedContent,
  type Step,
  TurnlogError,
} from "@turnlog/core";
import { type EventMark, EventsLost, type NewEvent, RevisionConflict, StoreError } from "@turnlog/store";
import type { SaveEntry } from "./catalogue.ts";
import { type Commit, prepareCommit, prepareCommits } from "./commit.ts";
import { KeptGame } from "./kept-game.ts";
import { readOne, readStart, type Storage, streamOfSave, trustPage } from "./save-stream.ts";
import { packsIn, readSnapshot, type StoredHead, writeSnapshot } from "./snapshots.ts";
import { finishInBackground } from "./thinking.ts";

/** Resuming folds at most about this many events. */
export const SNAPSHOT_EVERY = 500;

const CONFIRM_MILLISECONDS = 1500;

export type Outcome =
  /** The events are durable, and may be shown. */
  | { readonly kind: "played"; readonly steps: readonly Step[] }
  | { readonly kind: "refused"; readonly reason: string }
  /** Somebody else played first. Nothing was written, and the session has caught up with them. */
  | { readonly kind: "behind" };

/**
 * One open save: decide, append, and only then move on. Await each call before making the next. A call throws
 * `EventsLost` once the store no longer has the history that this session has folded.
 */
export class Session {
  readonly save: SaveEntry;
  readonly #storage: Storage;
  #at: StoredHead;
  #snapshotRevision: number;
  #kept: KeptGame | undefined;

  private constructor(storage: Storage, save: SaveEntry, at: StoredHead) {
    this.save = save;
    this.#storage = storage;
    this.#at = at;
    this.#snapshotRevision = at.head.revision;
  }

  static async open(storage: Storage, save: SaveEntry): Promise<Session> {
    const { head, stored } = await readStart(storage, save);
    const snapshot = await readSnapshot(storage, save, head.game);
    const start = { head, eventId: stored.id, packs: packsIn(stored.metadata) };
    const session = new Session(storage, save, snapshot ?? start);
    await session.catchUp();
    return session;
  }

  get head(): Head {
    return this.#at.head;
  }

  /** The packs that the content in force was loaded from. An imported or forked save has none. */
  get packs(): readonly string[] | undefined {
    return this.#at.packs;
  }

  /**
   * Plays a player's command, and then those of the game's host for as long as they are due. If `signal` aborts
   * while the host is thinking, its reason is thrown and nothing is played.
   */
  async play(command: GameCommand, signal?: AbortSignal): Promise<Outcome> {
    const decided = await finishInBackground(answerAt(this.head, command), signal);
    if (!isRefusal(decided)) return this.#commit(prepareCommits(this.head, decided));
    // A refusal may only mean that the question is out of date.
    return (await this.catchUp()) ? { kind: "behind" } : { kind: "refused", reason: decided.refused };
  }

  /** Goes on with other content, or says "later" while a fight or a scene is on. */
  async adopt(pinned: PinnedContent, packs: readonly string[]): Promise<Outcome | "later"> {
    if (isSameContent(this.head.pinned, pinned)) return { kind: "played", steps: [] };
    const adoption = this.head.game.canAdopt(this.head.state, pinned.content);
    if (adoption === "later") return adoption;
    if (adoption !== "now") return { kind: "refused", reason: adoption.refused };
    await this.#storage.contents.pin(pinned);
    const { rules, earliestRules } = this.head.game;
    // The save may have begun under earlier rules, which would not know all that this content says.
    const changed = { type: "PacksChanged", data: { content: pinned.hash, ...(earliestRules && { rules }) } };
    return this.#commit(prepareCommit(this.head, [changed], { packs }, this.#storage.contents.loaded));
  }

  /** Folds whatever others have appended. True if there was anything. */
  async catchUp(): Promise<boolean> {
    const { store, contents } = this.#storage;
    const { revision, game } = this.head;
    for await (const page of store.read(streamOfSave(this.save.id), { after: this.#mark })) {
      const events = await trustPage(this.#storage, this.save, game, page, this.head.revision + 1);
      this.#moveTo(
        events.reduce((head, event) => advance(head, event, contents.loaded), this.head),
        page,
        events,
      );
    }
    await this.#snapshotIfDue();
    return this.head.revision > revision;
  }

  /** Throws if the store has lost the game. A store that does not answer soon is trusted to have kept it. */
  async confirmSaved(): Promise<void> {
    const looking = readOne(this.#storage, this.save, { after: this.#mark }).catch((error: unknown) => {
      if (error instanceof EventsLost || !(error instanceof StoreError)) throw error;
    });
    await new Promise((resolve, reject) => {
      const timer = setTimeout(resolve, CONFIRM_MILLISECONDS);
      looking.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  /** Holds the game's events in memory from now on, for `keptLog`. */
  async keepInMemory(): Promise<void> {
    try {
      this.#kept ??= await KeptGame.through(this.#storage, this.save, this.#mark, this.head.pinned.content);
    } catch (error) {
      // A save that is damaged before its snapshot can still be played.
      if (!(error instanceof TurnlogError)) throw error;
    }
  }

  /** The game as this session has played it, whatever has become of the store, if all of it can be had. */
  async keptLog(): Promise<Log | undefined> {
    return this.#kept?.log();
  }

  get #mark(): EventMark {
    return { revision: this.head.revision, id: this.#at.eventId };
  }

  async #commit({ steps, events }: Commit): Promise<Outcome> {
    const { store } = this.#storage;
    try {
      await store.append(streamOfSave(this.save.id), this.#mark, events);
    } catch (error) {
      if (!(error instanceof RevisionConflict)) throw error;
      await this.catchUp();
      return { kind: "behind" };
    }
    this.#moveTo(
      steps.at(-1)?.after ?? this.head,
      events,
      steps.map(({ event }) => event),
    );
    await this.#snapshotIfDue();
    return { kind: "played", steps };
  }

  #moveTo(head: Head, through: readonly NewEvent[], logged: readonly LoggedEvent[]): void {
    this.#kept?.add(logged);
    const change = through.findLast((event) => contentNamedBy(event) !== undefined);
    this.#at = {
      head,
      eventId: through.at(-1)?.id ?? this.#at.eventId,
      packs: change ? packsIn(change.metadata) : this.#at.packs,
    };
  }

  async #snapshotIfDue(): Promise<void> {
    if (this.head.revision - this.#snapshotRevision < SNAPSHOT_EVERY) return;
    this.#snapshotRevision = this.head.revision;
    await writeSnapshot(this.#storage, this.save, this.#at);
  }
}
