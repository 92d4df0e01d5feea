import { bodyOf, queryOf } from "@turnlog/http";
import { findLiveAccount, type Ladder, ladderOf, leaveQueue } from "@turnlog/online";
import { Hono } from "hono";
import { offeredFormat } from "../site/opening.ts";
import { queueFor } from "../site/play.ts";
import { meByName, NOBODY, profileOf } from "../site/players.ts";
import type { Site } from "../site/site.ts";
import type { AccountStreams } from "./account-streams.ts";
import { type Caller, sessionOf } from "./caller.ts";
import type { RateLimits } from "./limits.ts";
import { REQUESTS } from "./requests.ts";

export function playerRoutes(site: Site, limits: RateLimits, streams: AccountStreams): Hono<Caller> {
  return new Hono<Caller>()
    .get("/me", async (context) => {
      const name = context.get("session")?.name;
      if (name === undefined) return context.json(NOBODY);
      await site.referee.closeFinished();
      return context.json((await meByName(site))(name));
    })
    .get("/me/live", (context) => streams.open(context, limits))
    .post("/queue", async (context) => {
      const { name } = sessionOf(context);
      await limits.count("changes to teams and the queue", name);
      return context.json(await queueFor(site, name, await bodyOf(context, REQUESTS.queue)));
    })
    .delete("/queue", async (context) => {
      const { name } = sessionOf(context);
      await site.lobby.commit((lobby) => leaveQueue(lobby, name));
      return context.body(null, 204);
    })
    .get("/players", async (context) => {
      const { name, after } = queryOf(context, REQUESTS.profile);
      await site.referee.closeFinished();
      return context.json(await profileOf(site, name, after));
    })
    .get("/ladder", async (context) => {
      const { format } = queryOf(context, REQUESTS.format);
      await site.referee.closeFinished();
      const [lobby, accounts] = [await site.lobby.current(), await site.accounts.current()];
      // A format that is no longer offered keeps its ladder.
      const id =
        format !== undefined && lobby.ladders.has(format) ? format : offeredFormat(site.settings, format).id;
      const players = ladderOf(lobby, id).filter(
        ({ name }) => findLiveAccount(accounts, name)?.disabled === false,
      );
      return context.json({ players } satisfies Ladder);
    });
}
