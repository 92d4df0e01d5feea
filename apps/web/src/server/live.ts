import { once } from "node:events";
import { contentNamedBy, type LoggedEvent } from "@turnlog/core";
import type { Saves } from "@turnlog/saves";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { Appended, ServerStatus } from "../protocol.ts";
import type { Services } from "./app.ts";
import { Fields } from "./fields.ts";
import type { Guarded } from "./guard.ts";
import { failureOf } from "./rejection.ts";

/** A page's one standing connection: the server's status, and the events of the save that it follows. */
export async function live(context: Context<Guarded>, services: Services): Promise<Response> {
  const { library, handover, resumeCommand } = services;
  const query = Fields.ofQuery(context);
  const id = query.optionalText("save");
  const from = id === undefined ? 0 : query.whole("from");

  return streamSSE(context, async (stream) => {
    const gone = new AbortController();
    stream.onAbort(() => gone.abort());
    const send = (event: string, data: unknown): Promise<void> =>
      stream.writeSSE({ event, data: JSON.stringify(data) });
    try {
      const save = id === undefined ? undefined : await library.saveWithId(id);
      const sendStatus = (): Promise<void> =>
        send("status", {
          writable: context.get("writable"),
          handover: handover.status,
          resume: save ? resumeCommand(save.name) : null,
        } satisfies ServerStatus);
      if (gone.signal.aborted) return;
      handover.on("change", sendStatus);
      gone.signal.addEventListener("abort", () => handover.off("change", sendStatus));
      if (save) handover.watch(save.id, gone.signal);
      await sendStatus();
      if (save) {
        for await (const events of library.saves.follow(save, from, gone.signal)) {
          await send("appended", await appendedOf(library.saves, events));
        }
      }
      if (!gone.signal.aborted) await once(gone.signal, "abort");
    } catch (error) {
      await send("failure", failureOf(error));
    } finally {
      gone.abort();
    }
  });
}

export async function appendedOf(saves: Saves, events: readonly LoggedEvent[]): Promise<Appended> {
  const hashes = events.flatMap((event) => contentNamedBy(event) ?? []);
  return { events, contents: await Promise.all(hashes.map((hash) => saves.content(hash))) };
}
