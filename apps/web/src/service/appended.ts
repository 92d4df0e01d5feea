import { contentNamedBy, type LoggedEvent } from "@turnlog/core";
import type { Saves } from "@turnlog/saves";
import type { Appended } from "../wire/protocol.ts";

export async function appendedOf(saves: Saves, events: readonly LoggedEvent[]): Promise<Appended> {
  const hashes = events.flatMap((event) => contentNamedBy(event) ?? []);
  return { events, contents: await Promise.all(hashes.map((hash) => saves.content(hash))) };
}
