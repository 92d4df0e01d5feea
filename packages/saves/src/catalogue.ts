/** Names are a catalogue: one stream that maps them to save ids. A stream that it never names shows nowhere. */

import { checkName, isObject, type JsonObject, listWords, type Side, TurnlogError } from "@turnlog/core";
import {
  type EventMark,
  type EventStore,
  EventsLost,
  RevisionConflict,
  type StoredEvent,
} from "@turnlog/store";
import { v4 as randomUUID } from "uuid";

export const CATALOGUE_STREAM = "turnlog-catalogue";
const MOST_NAMES_HINTED = 8;

export interface SaveEntry {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  /** For a duel: the ids of the saves whose creatures fight. */
  readonly duellists?: Readonly<Record<Side, string>>;
}

export type CatalogueEvent =
  | { readonly type: "SaveNamed"; readonly data: SaveEntry }
  | { readonly type: "SaveRemoved"; readonly data: { readonly id: string; readonly name: string } };

export class NameTaken extends TurnlogError {
  override readonly name: string = "NameTaken";

  constructor(save: string) {
    super(`There is already a save called "${save}".`, {
      nextStep: "Choose another name with --save, or free this one with `turnlog saves remove NAME`.",
    });
  }
}

export function parseCatalogueEvent({ type, data, revision }: StoredEvent): CatalogueEvent {
  if (isObject(data) && typeof data.id === "string" && typeof data.name === "string") {
    const { id, name, game, duellists } = data;
    if (type === "SaveRemoved") return { type, data: { id, name } };
    if (type === "SaveNamed" && typeof game === "string") {
      if (!isObject(duellists)) return { type, data: { id, name, game } };
      const seats = { player: String(duellists.player), opponent: String(duellists.opponent) };
      return { type, data: { id, name, game, duellists: seats } };
    }
  }
  throw new TurnlogError(
    `Entry ${revision} in the store's list of saves is damaged, or from a newer Turnlog.`,
    {
      nextStep: "Update Turnlog, or restore the store from a backup.",
    },
  );
}

interface Folded {
  readonly byName: Map<string, SaveEntry>;
  /** Removed saves too. */
  readonly byId: Map<string, { readonly entry: SaveEntry; readonly forkedAt: unknown }>;
  last?: EventMark;
}

/** Reads the catalogue once, and from then on only what was added, unless the store has been restored. */
export class Catalogue {
  readonly #store: EventStore;
  #folded: Folded = { byName: new Map(), byId: new Map() };

  constructor(store: EventStore) {
    this.#store = store;
  }

  /** Oldest first. */
  async list(): Promise<SaveEntry[]> {
    await this.#refresh();
    return [...this.#folded.byName.values()];
  }

  async find(name: string): Promise<SaveEntry | undefined> {
    await this.#refresh();
    return this.#folded.byName.get(keyOf(name));
  }

  async get(name: string): Promise<SaveEntry> {
    await this.#refresh();
    return this.#existing(name);
  }

  /** An id never passes to another save, and still finds one that was removed. */
  async withId(id: string): Promise<{ save: SaveEntry; removed: boolean } | undefined> {
    await this.#refresh();
    const save = this.#folded.byId.get(id)?.entry;
    return save && { save, removed: this.#folded.byName.get(keyOf(save.name)) !== save };
  }

  /** When a save that this catalogue gave out was made, if it is a fork, in ISO 8601. */
  forkedAt({ id }: SaveEntry): string | undefined {
    const at = this.#folded.byId.get(id)?.forkedAt;
    return typeof at === "string" ? at : undefined;
  }

  isFork(save: SaveEntry): boolean {
    return this.forkedAt(save) !== undefined;
  }

  /** Fails early, before anything is written for a save that could not be named. */
  async assertFree(name: string): Promise<void> {
    const refusal = checkName(name);
    if (refusal) throw new TurnlogError(`That cannot be a save's name. ${refusal.refused}`);
    if (await this.find(name)) throw new NameTaken(name);
  }

  /** `pokemon-1`, `pokemon-2`, ... */
  async freeName(stem: string): Promise<string> {
    await this.#refresh();
    let number = 1;
    while (this.#folded.byName.has(keyOf(`${stem}-${number}`))) number++;
    return `${stem}-${number}`;
  }

  add(entry: SaveEntry, notes: JsonObject = {}): Promise<void> {
    return this.#append(() => {
      if (this.#folded.byName.has(keyOf(entry.name))) throw new NameTaken(entry.name);
      return { type: "SaveNamed", data: entry };
    }, notes);
  }

  /** Frees the name. The save's events stay in the store. */
  remove(name: string): Promise<void> {
    return this.#append(() => ({ type: "SaveRemoved", data: { id: this.#existing(name).id, name } }));
  }

  #existing(name: string): SaveEntry {
    const entry = this.#folded.byName.get(keyOf(name));
    if (entry) return entry;
    const names = [...this.#folded.byName.values()].map((each) => `"${each.name}"`);
    const few = names.length <= MOST_NAMES_HINTED;
    throw new TurnlogError(`There is no save called "${name}" in ${this.#store.location}.`, {
      nextStep:
        names.length === 0
          ? "It has no saves yet. Start one with `turnlog play`."
          : `${few ? `It has ${listWords(names, "and")}. ` : ""}\`turnlog saves\` lists them.`,
    });
  }

  /** Every conflict means that another writer got through, so trying again always makes progress. */
  async #append(decide: () => CatalogueEvent, notes: JsonObject = {}): Promise<void> {
    for (;;) {
      await this.#refresh();
      const event = { ...decide(), id: randomUUID(), metadata: { ...notes, at: new Date().toISOString() } };
      try {
        return await this.#store.append(CATALOGUE_STREAM, this.#folded.last ?? "no_stream", [event]);
      } catch (error) {
        if (!(error instanceof RevisionConflict)) throw error;
      }
    }
  }

  async #refresh(): Promise<void> {
    try {
      await this.#readOn(this.#folded);
    } catch (error) {
      if (!(error instanceof EventsLost)) throw error;
      this.#folded = await this.#readOn({ byName: new Map(), byId: new Map() });
    }
  }

  async #readOn(folded: Folded): Promise<Folded> {
    for await (const page of this.#store.read(CATALOGUE_STREAM, { after: folded.last })) {
      for (const stored of page) {
        // Another call may have folded it while this one was waiting.
        if (folded.last && stored.revision <= folded.last.revision) continue;
        const event = parseCatalogueEvent(stored);
        if (event.type === "SaveNamed") {
          folded.byName.set(keyOf(event.data.name), event.data);
          folded.byId.set(event.data.id, { entry: event.data, forkedAt: stored.metadata.forkedAt });
        } else {
          folded.byName.delete(keyOf(event.data.name));
        }
        folded.last = stored;
      }
    }
    return folded;
  }
}

function keyOf(name: string): string {
  return name.normalize("NFC");
}
