import { BadRequest, limitBody } from "@turnlog/http";
import { ERROR_STATUS, type Failure, Rejection } from "@turnlog/online";
import { StoreError } from "@turnlog/store";
import { type Context, Hono } from "hono";
import type { AccountStreams } from "./routes/account-streams.ts";
import { accountRoutes, assertionRoute } from "./routes/accounts.ts";
import { addressOf, assertOwnOrigin, type Caller, identify } from "./routes/caller.ts";
import { API_HEADERS } from "./routes/headers.ts";
import { type RateLimits, REQUEST_LIMIT_BYTES, TooFast } from "./routes/limits.ts";
import { matchRoutes } from "./routes/matches.ts";
import { packRoutes } from "./routes/pack.ts";
import { pageRoutes } from "./routes/page.ts";
import { playerRoutes } from "./routes/players.ts";
import { teamRoutes } from "./routes/teams.ts";
import type { Site } from "./site/site.ts";

export function createApp(
  site: Site,
  limits: RateLimits,
  streams: AccountStreams,
  report: (error: unknown) => void,
): Hono<Caller> {
  const { settings } = site;
  return new Hono<Caller>()
    .onError((error, context) => respond(context, rejectionFor(error, context, report)))
    .notFound((context) => respond(context, new Rejection("not-found", "There is nothing at this address.")))
    .use("/api/*", async (context, next) => {
      for (const [name, value] of Object.entries(API_HEADERS)) context.header(name, value);
      context.set("address", addressOf(context.env.incoming, settings));
      await identify(context, site);
      await limits.count("requests", context.get("spender"));
      if (context.req.method !== "GET") assertOwnOrigin(context, settings);
      await next();
    })
    .use("/api/*", limitBody(REQUEST_LIMIT_BYTES, refuseLargeRequest))
    .route("/api", packRoutes(site, limits))
    .use("/api/*", async (context, next) => {
      // The session is looked up again once the body is in, so that a slow one cannot outlast a sign-out.
      if (context.req.method !== "GET") await context.req.text();
      await site.follower.catchUp();
      await identify(context, site);
      await next();
    })
    .route("/api", accountRoutes(site, limits))
    .route("/api", playerRoutes(site, limits, streams))
    .route("/api/teams", teamRoutes(site, limits))
    .route("/api/matches", matchRoutes(site, limits))
    .use("/action.php", limitBody(REQUEST_LIMIT_BYTES, refuseLargeRequest))
    .route("/action.php", assertionRoute(site, limits))
    .route("/", pageRoutes(settings));
}

function refuseLargeRequest(): never {
  throw new Rejection("too-large", `A request can hold at most ${REQUEST_LIMIT_BYTES / 1024} KiB.`);
}

/** The words of any other failure are for the host alone: they name the store, and could quote a match's secrets. */
function rejectionFor(error: Error, context: Context<Caller>, report: (error: unknown) => void): Rejection {
  if (error instanceof Rejection) return error;
  if (error instanceof BadRequest) return new Rejection("bad-request", error.message);
  if (!context.env.incoming.readableAborted) report(error);
  return error instanceof StoreError
    ? new Rejection(
        "unavailable",
        "The site cannot reach its store. Try again: sending a choice twice is safe.",
      )
    : new Rejection("internal", "The site has failed, and its host has been told why.");
}

function respond(context: Context<Caller>, rejection: Rejection): Response {
  const { message: error, code, problems } = rejection;
  if (rejection instanceof TooFast) context.header("Retry-After", String(rejection.seconds));
  return context.json({ error, code, problems } satisfies Failure, ERROR_STATUS[code]);
}
