import { botCommandAt } from "@turnlog/core";
import { games } from "@turnlog/games";
import { Saves } from "@turnlog/saves";
import type { EventStore, Expectation, NewEvent } from "@turnlog/store";
import { openStore } from "@turnlog/store/node";
import type { Workshop } from "../measure/workshop.ts";

export const MILLION = 1_000_000;
export const LONG_SAVE = "long";

/** The path of a store with one save, which the bot has played until it has at least this many events. */
export function storeWithLongSave(workshop: Workshop, events: number): Promise<string> {
  return workshop.shared(`long-${events}.db`, async (path) => {
    await workshop.turnlog(`play --save ${LONG_SAVE} --seed bench --auto 0`, path);
    const saves = new Saves(unhurried(await openStore(path)), games);
    const save = await saves.catalogue.find(LONG_SAVE);
    if (save === undefined) throw new Error(`No save was made in ${path}.`);
    const session = await saves.resume(save);
    while (session.head.revision + 1 < events) {
      const outcome = await session.play(botCommandAt(session.head));
      if (outcome.kind !== "played") throw new Error(`The bot could not play on: ${JSON.stringify(outcome)}`);
    }
    await saves.store.close();
  });
}

/** The name of that save's log file in the workshop. */
export async function longLogFile(workshop: Workshop, events: number): Promise<string> {
  const name = `long-${events}.jsonl`;
  const store = await storeWithLongSave(workshop, events);
  await workshop.shared(name, () => workshop.turnlog(`replay export ${LONG_SAVE} -o ${name}`, store));
  return name;
}

/**
 * Holds one stream's commits back until the next snapshot. The store ends up as real play leaves it, without
 * minutes of waiting for the disk.
 */
function unhurried(store: EventStore): EventStore {
  let held: { stream: string; expected: Expectation; events: NewEvent[] } | undefined;
  const flush = async (): Promise<void> => {
    if (held) await store.append(held.stream, held.expected, held.events);
    held = undefined;
  };
  return {
    ...store,
    async append(stream, expected, events): Promise<void> {
      held ??= { stream, expected, events: [] };
      held.events.push(...events);
    },
    writeCache: (key, value) => flush().then(() => store.writeCache(key, value)),
    close: () => flush().then(() => store.close()),
  };
}
