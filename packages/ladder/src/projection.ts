import { findGame } from "@turnlog/core";
import { CATALOGUE_STREAM, parseCatalogueEvent, type SaveEntry, saveIdOf } from "@turnlog/saves";
import type { DamagedEvent, StoredEvent } from "@turnlog/store";
import { type Bookmark, type Result, readOn, type Scope, UNREAD, type Unreadable } from "./results.ts";
import { type RatedBattle, Standings, type StandingsData } from "./standings.ts";

/** What the projection knows of one save's stream. */
export interface Track {
  readonly id: string;
  bookmark: Bookmark;
  /** Absent until the catalogue names the stream. */
  entry?: SaveEntry;
  removed?: true;
  /** Results that count only if the stream gets a name: import and fork name theirs last. */
  waiting: Result[];
  fault?: Unreadable | undefined;
}

/** The projection as plain JSON. */
export interface ProjectionData {
  readonly tracks: readonly Track[];
  readonly standings: StandingsData;
  /** Every rated battle in order, or `null` where only the table is wanted. */
  readonly battles: readonly RatedBattle[] | null;
}

/** A fold over all of a store's events in commit order. How they are cut into pages changes nothing. */
export class Projection {
  readonly #scope: Scope;
  readonly #tracks: Map<string, Track>;
  readonly #standings: Standings;
  readonly #battles: RatedBattle[] | null;

  constructor(scope: Scope, { tracks, standings, battles }: ProjectionData) {
    this.#scope = scope;
    this.#tracks = new Map(tracks.map((track) => [track.id, track]));
    this.#standings = new Standings(standings);
    this.#battles = battles && [...battles];
  }

  get data(): ProjectionData {
    return { tracks: [...this.#tracks.values()], standings: this.#standings.data, battles: this.#battles };
  }

  async fold(page: readonly StoredEvent[]): Promise<void> {
    for (const { stream, events } of runsIn(page)) {
      const id = saveIdOf(stream);
      if (id !== undefined) await this.#foldSave(this.#track(id), events);
      else if (stream === CATALOGUE_STREAM) for (const event of events) this.#foldCatalogue(event);
    }
  }

  /** Takes note of an event that the store cannot parse. Without the catalogue, no save can be trusted. */
  skip(damage: DamagedEvent): void {
    if (damage.stream === CATALOGUE_STREAM) throw damage;
    const id = saveIdOf(damage.stream);
    const track = id === undefined ? undefined : this.#track(id);
    if (track === undefined || track.bookmark.kind === "unrated") return;
    track.fault ??= { from: damage.revision, reason: "It is damaged: that event cannot be parsed." };
  }

  async #foldSave(track: Track, events: readonly StoredEvent[]): Promise<void> {
    if (track.fault) return;
    const { bookmark, results, fault } = await readOn(this.#scope, track.bookmark, events);
    track.bookmark = bookmark;
    track.fault = fault;
    track.waiting.push(...results);
    this.#rateWaiting(track);
  }

  #foldCatalogue(stored: StoredEvent): void {
    const event = parseCatalogueEvent(stored);
    const track = this.#track(event.data.id);
    if (event.type === "SaveNamed") track.entry = event.data;
    else track.removed = true;
    if (event.type === "SaveNamed" && this.#isIgnoredCopy(track, stored)) {
      track.bookmark = { kind: "unrated" };
      track.waiting = [];
      track.fault = undefined;
    }
    this.#rateWaiting(track);
  }

  /** A new game is named before its first answer, and an import or a fork after the events that it copies. */
  #isIgnoredCopy({ bookmark }: Track, naming: StoredEvent): boolean {
    if (bookmark.kind !== "reading") return false;
    const { ratings } = findGame(this.#scope.saves.games, bookmark.game, bookmark.rules);
    return ratings?.ignoresCopies === true && (bookmark.revision > 0 || "forkedAt" in naming.metadata);
  }

  #rateWaiting({ entry, waiting }: Track): void {
    if (entry === undefined) return;
    for (const result of waiting.splice(0)) {
      const battle = this.#standings.rate(result, entry);
      if (battle) this.#battles?.push(battle);
    }
  }

  #track(id: string): Track {
    const track = this.#tracks.get(id) ?? { id, bookmark: UNREAD, waiting: [] };
    this.#tracks.set(id, track);
    return track;
  }
}

/** Neighbouring events of one stream are folded together: awaiting each would cost more than folding it. */
function runsIn(page: readonly StoredEvent[]): { stream: string; events: StoredEvent[] }[] {
  const runs: { stream: string; events: StoredEvent[] }[] = [];
  for (const event of page) {
    const run = runs.at(-1);
    if (run?.stream === event.stream) run.events.push(event);
    else runs.push({ stream: event.stream, events: [event] });
  }
  return runs;
}
