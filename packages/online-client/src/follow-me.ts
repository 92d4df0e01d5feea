import type { Me } from "@turnlog/online/protocol";
import { listen } from "./listen.ts";
import type { SiteClient } from "./site-client.ts";

/** The caller's matches, invitations and queue whenever they change. Listening keeps a place in the queue. */
export async function* followMe(client: SiteClient, signal: AbortSignal): AsyncGenerator<Me> {
  for await (const me of listen<Me>((hangUp) => client.liveMe(hangUp), "me", signal)) if (me) yield me;
}
