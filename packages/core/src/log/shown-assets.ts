import { assetsNamedBy } from "../content/assets.ts";
import type { PinnedContent } from "../content/pin.ts";
import type { ContentSchema } from "../content/vocabulary.ts";
import { contentNamedBy, type LoggedEvent } from "../game/engine-events.ts";
import { advance, type Head, sceneAt } from "../game/head.ts";
import { forEachText, isObject } from "../values/json.ts";
import type { Log } from "./log.ts";

/** A game opens with what the player may choose from, of which events name only the choice. */
const OPENING_EVENTS = 20;

/**
 * Tells which assets a log shows, as its events go by: those in its opening scenes, those of each entry whose id an
 * event holds, and those outside any table. Drawing every scene to find out would cost many times the export.
 * Music is left out, since one tune can be larger than all the rest of a log.
 */
export class ShownAssets {
  readonly #log: Pick<Log, "start" | "contentOf">;
  readonly #mentioned = new Set<string>();
  readonly #shown = new Set<string>();
  /** For the content in force. */
  #byEntry = new Map<string, string[]>();
  #opening: Head;

  constructor(log: Pick<Log, "start" | "contentOf">) {
    this.#log = log;
    this.#opening = log.start;
  }

  /** The names of those that this event is the first to show. */
  firstAt(event: LoggedEvent): string[] {
    const hash = contentNamedBy(event);
    const names = hash === undefined ? [] : this.#turnTo(this.#log.contentOf(hash));
    if (event.revision < OPENING_EVENTS) {
      this.#opening = advance(this.#opening, event, this.#log.contentOf);
      names.push(...assetsNamedBy({ ...sceneAt(this.#opening), music: undefined }));
    }
    forEachText(event.data, (text) => {
      if (!this.#mentioned.has(text)) names.push(...(this.#byEntry.get(text) ?? []));
      this.#mentioned.add(text);
    });
    return names.filter((name) => !this.#shown.has(name) && this.#shown.add(name));
  }

  /** Gives what this content shows at once. */
  #turnTo(pinned: PinnedContent): string[] {
    const { properties } = this.#log.start.game.schemas.content;
    const atOnce: unknown[] = [];
    this.#byEntry = new Map();
    for (const [key, value] of Object.entries(isObject(pinned.content) ? pinned.content : {})) {
      const schema = properties?.[key];
      if (schema?.["x-table"] === undefined || !Array.isArray(value))
        atOnce.push(withoutTunes(value, schema));
      else
        for (const entry of value.filter(isObject))
          this.#add(String(entry.id), assetsNamedBy(withoutTunes(entry, schema.items)));
    }
    return assetsNamedBy([atOnce, [...this.#mentioned].map((id) => this.#byEntry.get(id))]);
  }

  /** Two tables may each have an entry of one id. */
  #add(id: string, names: readonly string[]): void {
    this.#byEntry.set(id, [...(this.#byEntry.get(id) ?? []), ...names]);
  }
}

function withoutTunes(value: unknown, schema: ContentSchema | undefined): unknown {
  if (!isObject(value)) return value;
  return Object.entries(value).filter(([key]) => schema?.properties?.[key]?.["x-sound"] !== "tune");
}
