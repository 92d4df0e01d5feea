import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { diceFor, type Registry, TurnlogError } from "@turnlog/core";
import { isLoopback, listen, nameFor, UpgradesOnlyToWebSocket } from "@turnlog/http";
import { rulesOf } from "@turnlog/online";
import { type EventStore, EventsLost } from "@turnlog/store";
import { createApp } from "./app.ts";
import { AccountStreams } from "./routes/account-streams.ts";
import { RateLimits } from "./routes/limits.ts";
import { Sockets } from "./showdown/sockets.ts";
import { takeSockets } from "./showdown/upgrade.ts";
import { USUAL_PASSWORD_COST } from "./site/passwords.ts";
import { Referee } from "./site/referee.ts";
import type { Settings } from "./site/site.ts";
import { Outages, STALL_MILLISECONDS } from "./state/outages.ts";
import { openSiteState } from "./state/site-state.ts";

const USUAL_PORT = 8877;
/** How soon a server with no requests of its own hears what another has done. */
const FOLLOW_MILLISECONDS = 40;
const SWEEP_MILLISECONDS = 250;
/** The longest that a client may take to send a request. */
const REQUEST_MILLISECONDS = 15_000;
/** Longer than proxies and clients keep an idle connection, so that it is never closed under a new request. */
const KEEP_ALIVE_MILLISECONDS = 125_000;

export interface ServerOptions
  extends Pick<Settings, "game" | "pinned" | "title">,
    Partial<Omit<Settings, "game" | "pinned" | "title">> {
  readonly store: EventStore;
  /** Every version of every game, for the matches that the store already holds. */
  readonly games: Registry;
  /** Loopback if left out. */
  readonly host?: string | undefined;
  /** If left out, the usual port, or any free one when that is taken. */
  readonly port?: number | undefined;
  /** For tests that move the clock on, which is otherwise taken for an outage. */
  readonly stallMilliseconds?: number;
  /** Hears of each failure that is the host's to look into. */
  readonly report?: (error: unknown) => void;
}

export interface SiteServer {
  /** Where it listens, with no slash at the end. */
  readonly url: string;
  /** Resolves if the store loses events, after which the server's memory is wrong and it must be closed. */
  readonly lost: Promise<EventsLost>;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<SiteServer> {
  const { store, games, game, pinned, host = "127.0.0.1", report: tellHost = console.error } = options;
  const { turnSeconds = 120, openSeconds = 900, behindProxy = false, rateLimits = true } = options;
  const { passwordCost = USUAL_PASSWORD_COST, guests = false } = options;
  if (guests && (behindProxy || options.publicUrl || !isLoopback(host))) {
    throw new TurnlogError(
      "Guests have no password and no limits, so they are only for a site that nobody else can reach.",
      {
        nextStep: "Leave out --guests, or else --host, --public-url and --behind-proxy.",
      },
    );
  }
  const { teams } = rulesOf(game);
  const { formats = teams.formats(pinned.content) } = options;
  const settings = {
    ...options,
    guests,
    formats,
    turnSeconds,
    openSeconds,
    behindProxy,
    rateLimits,
    passwordCost,
  };
  // A pack that has nobody to fight with is refused now, and not at the first match.
  teams.random(pinned.content, diceFor("").bot(0));

  const closing = new AbortController();
  let giveUp: (loss: EventsLost) => void;
  const lost = new Promise<EventsLost>((resolve) => {
    giveUp = resolve;
  });
  const report = (error: unknown): void => {
    if (error instanceof EventsLost) giveUp(error);
    else if (!closing.signal.aborted) tellHost(error);
  };
  const outages = new Outages(options.stallMilliseconds ?? STALL_MILLISECONDS);
  async function repeat(milliseconds: number, work: () => Promise<unknown>): Promise<void> {
    for (const { signal } = closing; !signal.aborted; ) {
      await work().catch((error: unknown) => {
        outages.noteFailure();
        report(error);
      });
      await sleep(milliseconds, undefined, { signal }).catch(() => undefined);
    }
  }

  const state = await openSiteState(store, games, outages);
  await state.contents.pin(pinned);
  const referee = new Referee(state, settings, report);
  const site = { ...state, settings, referee };
  const accountStreams = new AccountStreams(site, report);
  const limits = new RateLimits(rateLimits);
  const sockets = new Sockets(site, limits, report);
  const app = createApp(site, limits, accountStreams, report);
  const server = createServer(
    {
      IncomingMessage: UpgradesOnlyToWebSocket,
      requestTimeout: REQUEST_MILLISECONDS,
      connectionsCheckingInterval: 1000,
      keepAliveTimeout: KEEP_ALIVE_MILLISECONDS,
    },
    getRequestListener(app.fetch, { overrideGlobalObjects: false }),
  );
  takeSockets(server, sockets, limits, settings);
  const port = await listen(server, host, options.port, USUAL_PORT);
  // Starting takes a while, and no choice could be taken until now.
  outages.noteFailure();
  void repeat(FOLLOW_MILLISECONDS, () => state.follower.catchUp());
  void repeat(SWEEP_MILLISECONDS, () => state.follower.assertSameHistory().then(() => referee.sweep()));
  void repeat(SWEEP_MILLISECONDS, () => accountStreams.tell().then(() => sockets.tell()));
  return {
    url: `http://${nameFor(host)}:${port}`,
    lost,
    async close(): Promise<void> {
      closing.abort();
      referee.stop();
      accountStreams.stop();
      sockets.close();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
