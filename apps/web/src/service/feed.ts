/** What a page hears without asking: the events of one save, or the changes of one topic. */

import type { SaveEntry } from "@turnlog/saves";
import type { Interest } from "../wire/backend.ts";
import type { LiveMessage, Topic } from "../wire/protocol.ts";
import { failureOf } from "../wire/rejection.ts";
import { appendedOf } from "./appended.ts";
import { assertSameHistory } from "./same-history.ts";
import type { Services } from "./services.ts";

/** How often a feed looks for a change of its topic, or for the removal of its save. */
const POLL_MILLISECONDS = 400;

export interface Listener {
  send(message: LiveMessage): Promise<void> | void;
  /** Aborted by whichever end leaves first. */
  readonly gone: AbortController;
}

/** Runs until the listener is gone, or has been sent a failure. `greet` sends the status, once the save is found. */
export async function feed(
  services: Services,
  { follow, topic }: Interest,
  listener: Listener,
  greet: (save: SaveEntry | undefined) => unknown,
): Promise<void> {
  const { library } = services;
  const { send, gone } = listener;
  try {
    const save = follow && (await library.saveWithId(follow.save));
    if (save) await assertSameHistory(library.saves, save, follow.from - 1, follow.seen);
    if (gone.signal.aborted) return;
    await greet(save);
    await Promise.all([
      save && follow && sendEvents(save, follow.from, listener, services),
      pollForChanges(save, topic, listener, services),
    ]);
  } catch (error) {
    if (!gone.signal.aborted) await send({ event: "failure", data: failureOf(error) });
  } finally {
    gone.abort();
  }
}

async function sendEvents(
  save: SaveEntry,
  from: number,
  { send, gone }: Listener,
  { library: { saves } }: Services,
): Promise<void> {
  for await (const events of saves.follow(save, from, gone.signal)) {
    await send({ event: "appended", data: await appendedOf(saves, events) });
  }
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
}

/** The first poll always reports a change, since one may have come between a page's loading and its connecting. */
async function pollForChanges(
  save: SaveEntry | undefined,
  topic: Topic | undefined,
  { send, gone: { signal } }: Listener,
  { library, index, packs }: Services,
): Promise<void> {
  for (let told: number | undefined; !signal.aborted; await pause()) {
    if (save) await library.saveWithId(save.id);
    if (topic === undefined) continue;
    const version = topic === "packs" ? packs.version() : (await index.versions())[topic];
    if (version !== told) await send({ event: "changed", data: { topic } });
    told = version;
  }
}
