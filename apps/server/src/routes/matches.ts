import { assetsNamedBy, hashText } from "@turnlog/core";
import { bodyOf, queryOf } from "@turnlog/http";
import {
  CANCEL,
  displayFor,
  FORFEIT,
  logOf,
  type Match,
  type MatchCreated,
  type MatchState,
  Rejection,
  seatOf,
  stateFor,
} from "@turnlog/online";
import { type Context, Hono } from "hono";
import { compress } from "hono/compress";
import { listMatches, shownMatch } from "../site/listing.ts";
import { declineMatch, joinMatch, type Opened, openMatch, rematch, sendChoice } from "../site/play.ts";
import type { Site } from "../site/site.ts";
import { type Caller, sessionOf } from "./caller.ts";
import type { RateLimits } from "./limits.ts";
import { LiveStreams } from "./live.ts";
import { REQUESTS } from "./requests.ts";

export function matchRoutes(site: Site, limits: RateLimits): Hono<Caller> {
  const streams = new LiveStreams(site, limits);

  async function callerOfNewMatch(context: Context<Caller>): Promise<string> {
    const { name } = sessionOf(context);
    await limits.count("new matches", name);
    return name;
  }

  async function stateOf(context: Context<Caller>, id: string, match: Match): Promise<MatchState> {
    return stateFor(
      id,
      await shownMatch(site, match),
      seatOf(match, context.get("session")?.name),
      Date.now(),
    );
  }

  return new Hono<Caller>()
    .get("/", async (context) => {
      const { status, after } = queryOf(context, REQUESTS.list);
      await site.referee.closeFinished();
      return context.json(await listMatches(site, status, after, context.get("session")?.name));
    })
    .post("/", async (context) => {
      const name = await callerOfNewMatch(context);
      return context.json(created(await openMatch(site, name, await bodyOf(context, REQUESTS.open))), 201);
    })
    .get("/:id", async (context) => {
      const { since } = queryOf(context, REQUESTS.match);
      const id = context.req.param("id");
      const match = await shownMatch(site, await site.matches.get(id));
      if (since !== undefined) await limits.countStory(match.steps.length - since, context.get("spender"));
      const state = await stateOf(context, id, match);
      return context.json(
        since === undefined ? state : { ...state, display: displayFor(match, state.seat, since) },
      );
    })
    .post("/:id/join", async (context) => {
      const name = await callerOfNewMatch(context);
      const id = context.req.param("id");
      return context.json(
        await stateOf(context, id, await joinMatch(site, id, name, await bodyOf(context, REQUESTS.join))),
      );
    })
    .post("/:id/choices", async (context) => {
      const { name } = sessionOf(context);
      const { step, part, choice } = await bodyOf(context, REQUESTS.choice);
      if (step === undefined && choice !== FORFEIT && choice !== CANCEL)
        throw new Rejection("bad-request", '"step" must be a whole number.');
      const id = context.req.param("id");
      return context.json(
        await stateOf(context, id, await sendChoice(site, id, name, { step: step ?? 0, part, choice })),
      );
    })
    .post("/:id/decline", async (context) => {
      const id = context.req.param("id");
      return context.json(await stateOf(context, id, await declineMatch(site, id, sessionOf(context).name)));
    })
    .post("/:id/rematch", async (context) =>
      context.json(created(await rematch(site, context.req.param("id"), await callerOfNewMatch(context)))),
    )
    .get("/:id/live", (context) => streams.open(context, context.req.param("id")))
    .get("/:id/log", compress({ contentTypeFilter: /jsonl/ }), async (context) => {
      const id = context.req.param("id");
      const match = await shownMatch(site, await site.matches.get(id));
      if (match.result) await limits.count("logs and long stories", context.get("spender"));
      const assets = await site.contents.assets.find(assetsNamedBy(match.head.pinned.content));
      return context.body(logOf(id, match, seatOf(match, context.get("session")?.name), assets), 200, {
        "Content-Type": "application/jsonl; charset=utf-8",
        "Content-Disposition": `attachment; filename="match-${id}.jsonl"`,
      });
    });
}

function created({ id, match }: Opened): MatchCreated {
  return { id, seedHash: hashText(match.terms.seed) };
}
