import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { queryOf } from "@turnlog/http";
import { displayFor, type Match, type MatchState, Rejection, seatOf, stateFor } from "@turnlog/online";
import type { Context } from "hono";
import { findSession, type Session } from "../sessions.ts";
import type { Site } from "../site.ts";
import type { Caller } from "./caller.ts";
import { API_HEADERS } from "./headers.ts";
import { MOST_STREAMS, MOST_STREAMS_PER_ADDRESS } from "./limits.ts";
import { REQUESTS } from "./requests.ts";

const HEARTBEAT_MILLISECONDS = 15_000;

const HEADERS = {
  ...API_HEADERS,
  "Content-Type": "text/event-stream",
  // Asks nginx to pass each message on at once.
  "X-Accel-Buffering": "no",
};

/** Server-sent events. Each message is the whole state, so a slow or returning client needs only the latest. */
export class LiveStreams {
  readonly #site: Site;
  readonly #byAddress = new Map<string, number>();
  #count = 0;

  constructor(site: Site) {
    this.#site = site;
  }

  async open(context: Context<Caller>, id: string): Promise<Response> {
    const resumed = context.req.header("Last-Event-ID") ?? "";
    const since = /^\d{1,9}$/.test(resumed) ? Number(resumed) : (queryOf(context, REQUESTS.match).since ?? 0);
    await this.#site.matches.get(id);
    if (context.req.method === "HEAD") return context.body(null, 200, HEADERS);
    const address = context.get("address");
    const isGreedy =
      this.#site.settings.rateLimits && (this.#byAddress.get(address) ?? 0) >= MOST_STREAMS_PER_ADDRESS;
    if (isGreedy || this.#count >= MOST_STREAMS)
      throw new Rejection("too-many", "Too many matches are being watched.");

    const response = context.env.outgoing.writeHead(200, HEADERS);
    this.#tally(address, 1);
    // Whatever breaks a stream, its client connects again, and is then told what is wrong.
    void this.#send(response, id, context.get("session"), since)
      .then(
        () => response.end(),
        () => response.destroy(),
      )
      .finally(() => this.#tally(address, -1));
    return RESPONSE_ALREADY_SENT;
  }

  #tally(address: string, change: number): void {
    const count = (this.#byAddress.get(address) ?? 0) + change;
    if (count === 0) this.#byAddress.delete(address);
    else this.#byAddress.set(address, count);
    this.#count += change;
  }

  /** It ends when the client goes, when the session does, or when the caller takes a seat. */
  async #send(
    response: ServerResponse,
    id: string,
    session: Session | undefined,
    since: number,
  ): Promise<void> {
    const { matches } = this.#site;
    const gone = new AbortController();
    let wake = (): void => undefined;
    const stopWatching = matches.watch(id, () => wake());
    const heartbeat = setInterval(() => {
      if (!response.writableNeedDrain) response.write(":\n\n");
      wake();
    }, HEARTBEAT_MILLISECONDS);
    response.on("close", () => {
      gone.abort();
      wake();
    });
    try {
      response.write("retry: 1000\n\n");
      for (let sent: { match: Match; state: MatchState } | undefined; !response.destroyed; ) {
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const match = await matches.get(id);
        if (session && !(await findSession(this.#site, session.tokenHash))) return;
        const seat = seatOf(match, session?.name);
        if (sent && seat !== sent.state.seat) return;
        if (match !== sent?.match) {
          const state = stateFor(id, match, seat, Date.now());
          const display =
            state.step === sent?.state.step ? undefined : displayFor(match, seat, sent?.state.step ?? since);
          sent = { match, state };
          const message = `event: match\nid: ${state.step}\ndata: ${JSON.stringify({ ...state, display })}\n\n`;
          if (!response.write(message)) await once(response, "drain", { signal: gone.signal });
        }
        await woken;
      }
    } finally {
      clearInterval(heartbeat);
      stopWatching();
    }
  }
}
