import type { ServerResponse } from "node:http";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { doubtPlace, keepPlace } from "@turnlog/online";
import type { Context } from "hono";
import { meByName } from "../site/players.ts";
import { type AccountSession, findSession } from "../site/sessions.ts";
import type { Site } from "../site/site.ts";
import { type Caller, sessionOf } from "./caller.ts";
import { HEARTBEAT_MILLISECONDS, STREAM_HEADERS } from "./headers.ts";
import type { RateLimits } from "./limits.ts";

interface Listener extends AccountSession {
  readonly response: ServerResponse;
  told?: string;
  toldAt: number;
}

/** Tells players of their own matches, invitations and queue. While one listens, they keep their place in the queue. */
export class AccountStreams {
  readonly #site: Site;
  readonly #report: (error: unknown) => void;
  readonly #listeners = new Set<Listener>();

  constructor(site: Site, report: (error: unknown) => void) {
    this.#site = site;
    this.#report = report;
  }

  open(context: Context<Caller>, limits: RateLimits): Response {
    const session = sessionOf(context);
    if (context.req.method === "HEAD") return context.body(null, 200, STREAM_HEADERS);
    const { outgoing: response } = context.env;
    if (response.destroyed) return RESPONSE_ALREADY_SENT;
    const release = limits.holdStream(context.get("address"));
    const listener = { ...session, response, toldAt: Date.now() };
    this.#listeners.add(listener);
    response.writeHead(200, STREAM_HEADERS).write("retry: 1000\n\n");
    response.on("close", () => {
      release();
      if (!this.#listeners.delete(listener)) return;
      // If they listen on another page or server too, that one renews the place.
      this.#site.lobby.commit((lobby, now) => doubtPlace(lobby, session.name, now)).catch(this.#report);
    });
    return RESPONSE_ALREADY_SENT;
  }

  /** To be called several times a second. */
  async tell(): Promise<void> {
    if (this.#listeners.size === 0) return;
    const site = this.#site;
    const meOf = await meByName(site);
    const waiting: Listener[] = [];
    for (const listener of this.#listeners) {
      const { response, name, tokenHash } = listener;
      if (!(await findSession(site, tokenHash))) response.end();
      if (response.writableEnded || response.writableNeedDrain) continue;
      const me = meOf(name);
      if (me.queue) waiting.push(listener);
      const text = JSON.stringify(me);
      if (text === listener.told && Date.now() - listener.toldAt < HEARTBEAT_MILLISECONDS) continue;
      response.write(text === listener.told ? ":\n\n" : `event: me\ndata: ${text}\n\n`);
      Object.assign(listener, { told: text, toldAt: Date.now() });
    }
    await site.lobby.commit((lobby, now) => {
      const names = new Set(waiting.flatMap((each) => (this.#listeners.has(each) ? each.name : [])));
      return [...names].flatMap((name) => keepPlace(lobby, name, now));
    });
  }

  /** Those who listened will come back to another server, so their places are left as they are. */
  stop(): void {
    this.#listeners.clear();
  }
}
