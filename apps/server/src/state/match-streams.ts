import type { Registry } from "@turnlog/core";
import { type Match, type MatchEvent, matchFold, Rejection } from "@turnlog/online";
import type { Contents } from "@turnlog/saves";
import { DamagedEvent, type EventStore, StoreError } from "@turnlog/store";
import { type Decide, FoldedStream } from "./folded-stream.ts";
import type { Outages } from "./outages.ts";
import { SharedAppends } from "./shared-appends.ts";

export type MatchStream = FoldedStream<Match | undefined, MatchEvent>;

const PREFIX = "turnlog-match-";
const MATCH_ID = /^[0-9a-f]{20}$/;

function streamOfMatch(id: string): string {
  return PREFIX + id;
}

/** The matches that a server holds in memory, and who is watching each. */
export class MatchStreams {
  readonly #held = new Map<string, MatchStream>();
  readonly #watchers = new Map<string, Set<() => void>>();
  readonly #fold: ReturnType<typeof matchFold>;
  readonly #appends: SharedAppends<Match | undefined, MatchEvent>;
  readonly #open: (id: string) => MatchStream;

  constructor(store: EventStore, games: Registry, contents: Contents, outages: Outages) {
    this.#fold = matchFold(games, contents.loaded);
    this.#appends = new SharedAppends(this.#fold);
    this.#open = (id) =>
      new FoldedStream(store, streamOfMatch(id), this.#fold, {
        prepare: async ({ type, data }) => type === "MatchOpened" && contents.load(data.content),
        wrote: (startedAt, hasFailed) => outages.noteWrite(id, startedAt, hasFailed),
        changed: () => {
          for (const wake of this.#watchers.get(id) ?? []) wake();
        },
      });
  }

  stream(id: string): MatchStream {
    if (!MATCH_ID.test(id)) throw noSuchMatch();
    const stream = this.#held.get(id) ?? this.#open(id);
    this.#held.set(id, stream);
    return stream;
  }

  /** The match as its first event would leave it. */
  opened(event: MatchEvent, at: number): Match {
    return existing(this.#fold.evolve(undefined, event, at));
  }

  held(stream: string): MatchStream | undefined {
    return stream.startsWith(PREFIX) ? this.#held.get(stream.slice(PREFIX.length)) : undefined;
  }

  async get(id: string): Promise<Match> {
    return existing(await this.stream(id).current());
  }

  /** For looking over many: one that is damaged is left out, and fails only whoever asks for it by its id. */
  readable(id: string): Promise<Match | undefined> {
    return this.stream(id)
      .current()
      .catch((error: unknown) => {
        if (error instanceof StoreError && !(error instanceof DamagedEvent)) throw error;
        return undefined;
      });
  }

  /** Once the appends that this server has begun are over. */
  async settled(id: string): Promise<Match> {
    return existing(await this.stream(id).commit(() => []));
  }

  /** With `mayWait`, it holds back for a moment, to share an append with the match's next commit. */
  async commit(id: string, decide: Decide<Match, MatchEvent>, mayWait = false): Promise<Match> {
    const stream = this.stream(id);
    return existing(
      await this.#appends.commit(stream, (match, now) => decide(existing(match), now), mayWait),
    );
  }

  /** Calls `wake` whenever the match may have changed, until the function that it returns is called. */
  watch(id: string, wake: () => void): () => void {
    const watchers = this.#watchers.get(id) ?? new Set();
    this.#watchers.set(id, watchers.add(wake));
    return () => {
      watchers.delete(wake);
      if (watchers.size === 0) this.#watchers.delete(id);
    };
  }

  /** Lets go of every match that is neither watched nor among these. */
  keepOnly(ids: { has(id: string): boolean }): void {
    for (const id of this.#held.keys()) if (!ids.has(id) && !this.#watchers.has(id)) this.#held.delete(id);
  }
}

function existing(match: Match | undefined): Match {
  if (match === undefined) throw noSuchMatch();
  return match;
}

function noSuchMatch(): Rejection {
  return new Rejection("not-found", "There is no such match.");
}
