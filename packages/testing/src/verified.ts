import { describeMismatch, type Log, readLog, verifyLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { openStore } from "@turnlog/store/node";
import { logText, savesIn } from "./saves.ts";

/** Throws unless the log verifies as a stranger would get it: exported, and read back. */
export async function assertVerifies(log: Log): Promise<void> {
  const bytes = new TextEncoder().encode(await logText(log));
  const verdict = await verifyLog(await readLog([bytes], log.save, [log.start.game, ...games]));
  if (!verdict.ok) throw new Error(`"${log.save}" does not verify. ${describeMismatch(verdict.mismatch)}`);
}

export async function assertStoreVerifies(location: string): Promise<void> {
  const saves = savesIn(await openStore(location));
  try {
    for (const save of await saves.catalogue.list()) await assertVerifies(await saves.log(save));
  } finally {
    await saves.store.close();
  }
}
