import {
  advance,
  assetsNamedBy,
  BattleTracker,
  type Beat,
  beatsAt,
  contentNamedBy,
  findGame,
  type Head,
  headStartedBy,
  type Log,
  LogError,
  type LoggedBattle,
  type LoggedEvent,
  type PinnedContent,
  type Plugin,
  type Registry,
  readLog,
  type Step,
  startsAnswer,
} from "@turnlog/core";
import { EVENTS_NARRATED, type Frame, knownAssets, rememberAssets } from "@turnlog/stage";
import type { WholeSave } from "../../../wire/backend.ts";
import type { Appended } from "../../../wire/protocol.ts";
import { frameAfter } from "./frame-after.ts";

/** A seek folds at most this many events. States share most of their parts, so keeping one is cheap. */
const CHECKPOINT_EVERY = 64;

export interface ListedBattle {
  readonly battle: LoggedBattle;
  /** What was achieved from its start until the next one's. */
  readonly milestones: string[];
  /** Who won, if people played both sides. */
  victor?: string | undefined;
  /** How it ended, if it was not fought to its end. */
  how?: string | undefined;
}

/** It starts on first reaching a place, or where the story says so, and lasts until the next. */
interface Chapter {
  readonly name: string;
  readonly kind: "place" | "story";
  readonly from: number;
  battles: number;
  readonly milestones: string[];
}

/** A whole log in memory, which can be looked at from any revision, and can grow. */
export class Timeline {
  readonly save: string;
  readonly battles: ListedBattle[] = [];
  readonly chapters: Chapter[] = [];
  readonly #events: LoggedEvent[] = [];
  readonly #checkpoints: Head[] = [];
  readonly #contents = new Map<string, PinnedContent>();
  readonly #tracker = new BattleTracker();
  readonly #listeners = new Set<() => void>();
  readonly #start: Head;
  #end: Head;
  #damage: LogError | undefined;

  private constructor({ save, start }: Pick<Log, "save" | "start">) {
    this.save = save;
    this.#start = start;
    this.#end = start;
  }

  /** Of a damaged log, all that comes before the damage. */
  static async of(log: Log): Promise<Timeline> {
    const timeline = new Timeline(log);
    try {
      for await (const events of log.pages) {
        const contents = events.flatMap((event) => contentNamedBy(event) ?? []).map(log.contentOf);
        timeline.append({ events, contents });
      }
    } catch (error) {
      if (!(error instanceof LogError)) throw error;
      timeline.#damage = error;
    }
    rememberAssets(await log.assets(assetsNamedBy([...timeline.#contents.values()])));
    return timeline;
  }

  static async ofSave(whole: WholeSave, games: Registry): Promise<Timeline> {
    const game = findGame(games, whole.game, whole.rules);
    await game.fetchCode?.();
    const [[first], [pinned]] = [whole.events, whole.contents];
    const start = first && pinned && headStartedBy(game, first, () => pinned);
    if (!start) throw new Error("A save came without its start.");
    const timeline = new Timeline({ save: whole.save, start });
    timeline.append(whole);
    return timeline;
  }

  /** `file` is the log's name in error messages. */
  static async read(stream: ReadableStream<Uint8Array>, file: string, games: Registry): Promise<Timeline> {
    return Timeline.of(await readLog(chunksOf(stream), file, games));
  }

  get game(): Plugin {
    return this.#start.game;
  }

  get end(): Head {
    return this.#end;
  }

  /** Why the log could be read no further than `end`. */
  get damage(): LogError | undefined {
    return this.#damage;
  }

  /** Takes the events that come next. Any others have come, or will, by another way. */
  append({ events, contents }: Appended): void {
    for (const pinned of contents) this.#contents.set(pinned.hash, pinned);
    for (const event of events) if (event.revision === this.#events.length) this.#fold(event);
    for (const listener of this.#listeners) listener();
  }

  /** Returns the function that stops listening. */
  onAppend(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The revision at which the first answer after this one starts, if there is one yet. */
  answerAfter(revision: number): number | undefined {
    for (let at = revision + 1; at < this.#events.length; at++) {
      const event = this.#events[at];
      if (event && startsAnswer(this.game, event)) return at;
    }
    return undefined;
  }

  /** The battle that the last answer ended, if it ended one. */
  get justEnded(): LoggedBattle | undefined {
    const battle = this.#tracker.latest;
    return battle?.to !== undefined && this.answerAfter(battle.to) === undefined ? battle : undefined;
  }

  /** All of it as it is now. */
  log(): Log {
    const events = [...this.#events];
    async function* pages(): AsyncGenerator<readonly LoggedEvent[]> {
      yield events;
    }
    return {
      save: this.save,
      length: events.length,
      start: this.#start,
      pages: pages(),
      contentOf: this.#contentOf,
      namesAssets: async () => assetsNamedBy([...this.#contents.values()]).length > 0,
      assets: knownAssets,
    };
  }

  /** When the event at a revision was played. */
  timeOf(revision: number): string | undefined {
    return this.#events[revision]?.metadata.at;
  }

  headAt(revision: number): Head {
    const nearest = this.#checkpoints[Math.floor(revision / CHECKPOINT_EVERY)] ?? this.#start;
    return this.#events
      .slice(nearest.revision + 1, Math.max(0, revision + 1))
      .reduce((head, event) => advance(head, event, this.#contentOf), nearest);
  }

  /** Both ends are included. */
  steps(from: number, to: number): Step[] {
    let head = this.headAt(from - 1);
    return this.#events.slice(Math.max(0, from), to + 1).map((event) => {
      const before = head;
      head = advance(before, event, this.#contentOf);
      return { before, event, after: head };
    });
  }

  frameAt(revision: number): Frame {
    return frameAfter(this.steps(revision - EVENTS_NARRATED + 1, revision));
  }

  /** The next revision in that direction at which an answer ends: where the player was asked something. */
  turnFrom(revision: number, direction: 1 | -1): number {
    for (let at = revision + direction; at > 0; at += direction) {
      const following = this.#events[at + 1];
      if (following === undefined) return this.#end.revision;
      if (startsAnswer(this.game, following)) return at;
    }
    return 0;
  }

  /** The battle under way at that revision, or else the last one before it. */
  battleAt(revision: number): LoggedBattle | undefined {
    return this.battles.findLast(({ battle }) => battle.from <= revision)?.battle;
  }

  /** The next revision in that direction at which a battle starts, or else that end of the log. */
  battleFrom(revision: number, direction: 1 | -1): number {
    if (direction < 0) return this.battleAt(revision - 1)?.from ?? 0;
    return this.battles[this.battleAt(revision)?.number ?? 0]?.battle.from ?? this.#end.revision;
  }

  /** The last revision of a battle so far. */
  endOf(battle: LoggedBattle): number {
    const next = this.battles[battle.number]?.battle;
    return battle.to ?? (next ? next.from - 1 : this.#end.revision);
  }

  #list(event: LoggedEvent, beats: readonly Beat[]): void {
    const battle = this.#tracker.follow(event, beats);
    if (battle) this.battles.push({ battle, milestones: [] });
    const [listed, chapter] = [this.battles.at(-1), this.chapters.at(-1)];
    if (battle && chapter) chapter.battles++;
    const open = (kind: Chapter["kind"], name: string): unknown =>
      this.chapters.push({ kind, name, from: event.revision, battles: 0, milestones: [] });
    for (const beat of beats) {
      if (beat.kind === "battle-ended" && listed)
        Object.assign(listed, { victor: beat.victor, how: beat.how });
      if (beat.kind === "milestone" && beat.staging?.kind === "chapter") open("story", beat.text);
      else if (beat.kind === "milestone")
        for (const each of [listed, chapter]) each?.milestones.push(beat.text);
      // A party gains too many levels to list.
      if (beat.kind === "level-up" && !beat.name) listed?.milestones.push(`Level ${beat.level}`);
      if (beat.kind === "arrive" && beat.first) open("place", beat.name);
    }
  }

  #fold(event: LoggedEvent): void {
    this.#list(event, beatsAt(this.#end, event));
    this.#end = advance(this.#end, event, this.#contentOf);
    this.#events.push(event);
    this.#damage = undefined;
    if (event.revision % CHECKPOINT_EVERY === 0) this.#checkpoints.push(this.#end);
  }

  readonly #contentOf = (hash: string): PinnedContent => {
    const pinned = this.#contents.get(hash);
    if (pinned === undefined) throw new Error(`An event came without its content ${hash}.`);
    return pinned;
  };
}

/** Safari cannot iterate over a stream. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) yield chunk.value;
}
