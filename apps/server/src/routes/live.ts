import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Side } from "@turnlog/core";
import { queryOf } from "@turnlog/http";
import { displayFor, type Match, newsFor, seatOf, stateFor } from "@turnlog/online";
import type { Context } from "hono";
import { shownMatch } from "../site/listing.ts";
import { type AccountSession, findSession } from "../site/sessions.ts";
import type { Site } from "../site/site.ts";
import type { Caller } from "./caller.ts";
import { HEARTBEAT_MILLISECONDS, STREAM_HEADERS } from "./headers.ts";
import type { RateLimits } from "./limits.ts";
import { REQUESTS } from "./requests.ts";

/** Server-sent events. Each message is the whole state, so a slow or returning client needs only the latest. */
export class LiveStreams {
  readonly #site: Site;
  readonly #limits: RateLimits;
  /** The messages made in this turn of the event loop, so that a crowd of spectators shares one. */
  readonly #messages = new Map<Match, Map<string, string>>();

  constructor(site: Site, limits: RateLimits) {
    this.#site = site;
    this.#limits = limits;
  }

  async open(context: Context<Caller>, id: string): Promise<Response> {
    const resumed = context.req.header("Last-Event-ID") ?? "";
    const since = /^\d{1,9}$/.test(resumed) ? Number(resumed) : (queryOf(context, REQUESTS.match).since ?? 0);
    const { steps } = await this.#site.matches.get(id);
    if (context.req.method === "HEAD") return context.body(null, 200, STREAM_HEADERS);
    await this.#limits.countStory(steps.length - since, context.get("spender"));
    const release = this.#limits.holdStream(context.get("address"));
    const response = context.env.outgoing.writeHead(200, STREAM_HEADERS);
    // Whatever breaks a stream, its client connects again, and is then told what is wrong.
    void this.#send(response, id, context.get("session"), since)
      .then(
        () => response.end(),
        () => response.destroy(),
      )
      .finally(release);
    return RESPONSE_ALREADY_SENT;
  }

  /** With no `since`, it has no display. */
  #messageOf(id: string, match: Match, seat: Side | null, since: number | undefined): string {
    if (this.#messages.size === 0) setImmediate(() => this.#messages.clear());
    const made = this.#messages.get(match) ?? new Map<string, string>();
    const key = `${seat} ${since}`;
    let message = made.get(key);
    if (message === undefined) {
      const state = stateFor(id, match, seat, Date.now());
      const display = since === undefined ? undefined : displayFor(match, seat, since);
      message = `event: match\nid: ${state.step}\ndata: ${JSON.stringify({ ...state, display })}\n\n`;
      this.#messages.set(match, made.set(key, message));
    }
    return message;
  }

  /** It ends when the client goes, when the session does, or when the caller takes a seat. */
  async #send(
    response: ServerResponse,
    id: string,
    session: AccountSession | undefined,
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
      for (let sent: { match: Match; seat: Side | null } | undefined; !response.destroyed; ) {
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const match = await matches.get(id);
        if (session && !(await findSession(this.#site, session.tokenHash))) return;
        const seat = seatOf(match, session?.name);
        if (sent && seat !== sent.seat) return;
        const news = sent ? newsFor(sent.match, match, seat) : "display";
        if (news !== "nothing") {
          const told = sent?.match.steps.length ?? since;
          const shown = await shownMatch(this.#site, match);
          const message = this.#messageOf(id, shown, seat, news === "display" ? told : undefined);
          sent = { match, seat };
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
