/** An account's own teams. No route names an account, so nobody can ask for another's. */
import { bodyOf } from "@turnlog/http";
import { deleteTeam, saveTeam } from "@turnlog/online";
import { type Context, Hono } from "hono";
import { offeredFormat } from "../site/opening.ts";
import type { Site } from "../site/site.ts";
import { teamStreamIn } from "../state/site-state.ts";
import { type Caller, sessionOf } from "./caller.ts";
import type { RateLimits } from "./limits.ts";
import { REQUESTS } from "./requests.ts";

export function teamRoutes({ store, settings }: Site, limits: RateLimits): Hono<Caller> {
  const streamOf = (context: Context<Caller>): ReturnType<typeof teamStreamIn> =>
    teamStreamIn(store, sessionOf(context).name);
  return new Hono<Caller>()
    .get("/", async (context) => context.json({ teams: [...(await streamOf(context).current()).values()] }))
    .use("/:id", async (context, next) => {
      await limits.count("changes to teams and the queue", sessionOf(context).name);
      await next();
    })
    .put("/:id", async (context) => {
      const { format = offeredFormat(settings, undefined).id, ...rest } = await bodyOf(
        context,
        REQUESTS.keptTeam,
      );
      await streamOf(context).commit((teams) =>
        saveTeam(teams, { id: context.req.param("id"), format, ...rest }),
      );
      return context.body(null, 204);
    })
    .delete("/:id", async (context) => {
      await streamOf(context).commit((teams) => deleteTeam(teams, context.req.param("id")));
      return context.body(null, 204);
    });
}
