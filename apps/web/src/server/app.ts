import { bodyOf, limitBody, queryOf } from "@turnlog/http";
import { readRatingHistory } from "@turnlog/ladder";
import { Hono } from "hono";
import { readAsset } from "../assets.ts";
import { BASE_POLICY, pageOf } from "../publish/page.ts";
import { buildTeamIn, findOptionsIn, startBattle } from "../service/battle.ts";
import { dexEntry, startTrial } from "../service/dex.ts";
import { searchDex } from "../service/dex-search.ts";
import { findAsset } from "../service/find-asset.ts";
import { forkSave, playCommand, startSave } from "../service/play.ts";
import { COMMAND_WORDS, type PageSettings, REQUEST_LIMIT_BYTES } from "../wire/protocol.ts";
import { Rejection } from "../wire/rejection.ts";
import { REQUESTS } from "../wire/requests.ts";
import { type Access, type Guarded, guard } from "./guard.ts";
import { liveEvents, liveSocket } from "./live.ts";
import { sendLog, sendSaves } from "./read.ts";
import { respondTo } from "./respond-to.ts";
import type { ServerServices } from "./services.ts";
import { settingsTag } from "./settings-tag.ts";

const HEADERS = {
  "Content-Security-Policy": `${BASE_POLICY}; script-src 'self'; style-src 'self'; connect-src 'self'; frame-ancestors 'none'`,
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-store",
};
const SCRIPT = { "Content-Type": "text/javascript; charset=utf-8" };

export function createApp(access: Access, services: ServerServices): Hono<Guarded> {
  const { library, handover, packs, command } = services;
  const { saves } = library;
  return new Hono<Guarded>()
    .onError(respondTo)
    .use((context, next) => {
      for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
      return next();
    })
    .use(guard(access))
    .use(limitBody(REQUEST_LIMIT_BYTES, refuseLargeRequest))
    .get("/", async (context) => {
      const token = context.get("writable") ? access.token : undefined;
      return context.html(await viewerPage({ command: command(COMMAND_WORDS), token }));
    })
    .get("/viewer.js", async (context) => context.body(await readAsset("served/viewer.js"), 200, SCRIPT))
    .get("/viewer/:part{[\\w-]+\\.js}", async (context) =>
      context.body(await readAsset(`served/viewer/${context.req.param("part")}`), 200, SCRIPT),
    )
    .get("/viewer.css", async (context) =>
      context.body(await readAsset("viewer.css"), 200, { "Content-Type": "text/css; charset=utf-8" }),
    )
    .get("/api/log", (context) => sendLog(context, services))
    .get("/api/asset", async (context) =>
      context.json(await findAsset(services, queryOf(context, REQUESTS.asset))),
    )
    .get("/api/live", (context) => liveEvents(context, services))
    .get("/api/socket", (context) => liveSocket(context, services))
    .get("/api/ladder", async (context) =>
      context.json(await readRatingHistory(saves, queryOf(context, REQUESTS.ladder))),
    )
    .get("/api/packs", (context) => context.json(packs.list()))
    .get("/api/dex", async (context) =>
      context.json(await searchDex(services, queryOf(context, REQUESTS.dex))),
    )
    .get("/api/dex/entry", async (context) =>
      context.json(await dexEntry(services, queryOf(context, REQUESTS.dexEntry))),
    )
    .post("/api/dex/trials", async (context) =>
      context.json(await startTrial(services, await bodyOf(context, REQUESTS.dexTrial)), 201),
    )
    .post("/api/builder", async (context) =>
      context.json(await buildTeamIn(services, await bodyOf(context, REQUESTS.team))),
    )
    .post("/api/builder/options", async (context) =>
      context.json(await findOptionsIn(services, await bodyOf(context, REQUESTS.teamOptions))),
    )
    .post("/api/battles", async (context) =>
      context.json(await startBattle(services, await bodyOf(context, REQUESTS.battle)), 201),
    )
    .get("/api/saves", (context) => sendSaves(context, services))
    .post("/api/saves", async (context) =>
      context.json(await startSave(services, await bodyOf(context, REQUESTS.start)), 201),
    )
    .post("/api/forks", async (context) =>
      context.json(await forkSave(services, await bodyOf(context, REQUESTS.fork)), 201),
    )
    .post("/api/saves/:id/commands", async (context) =>
      context.json(
        await playCommand(services, context.req.param("id"), await bodyOf(context, REQUESTS.command)),
      ),
    )
    .put("/api/saves/:id/place", async (context) => {
      handover.move(context.req.param("id"), await bodyOf(context, REQUESTS.cursor));
      return context.body(null, 204);
    })
    .post("/api/saves/:id/handover", async (context) => {
      const { holder, ...cursor } = await bodyOf(context, REQUESTS.handover);
      handover.giveUp(context.req.param("id"), holder, cursor);
      return context.body(null, 204);
    })
    .put("/api/upload", async (context) => {
      const { name, offset } = queryOf(context, REQUESTS.upload);
      library.receive(name, offset, new Uint8Array(await context.req.arrayBuffer()));
      return context.body(null, 204);
    })
    .all("*", () => {
      throw new Rejection(404, "There is nothing at this address.");
    });
}

async function viewerPage(settings: PageSettings): Promise<string> {
  const head = `${await settingsTag(settings)}
<link rel="stylesheet" href="viewer.css">`;
  return pageOf("Turnlog", head, '<script type="module" src="viewer.js"></script>');
}

function refuseLargeRequest(): never {
  throw new Rejection(413, `A request can hold at most ${REQUEST_LIMIT_BYTES / 1024} KiB.`);
}
