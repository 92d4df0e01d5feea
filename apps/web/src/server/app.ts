import { type Log, writeLog } from "@turnlog/core";
import { readRatingHistory } from "@turnlog/ladder";
import { listSaves } from "@turnlog/saves";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { readAsset } from "../assets.ts";
import { BASE_POLICY, pageOf } from "../page.ts";
import { checkLogSize, REQUEST_LIMIT_BYTES, SAVE_ID_HEADER } from "../protocol.ts";
import { Fields } from "./fields.ts";
import { type Access, type Guarded, guard } from "./guard.ts";
import type { Handover } from "./handover.ts";
import type { Library } from "./library.ts";
import { live } from "./live.ts";
import { forkSave, playCommand, sourceIn, startSave } from "./play.ts";
import { Rejection, respondTo } from "./rejection.ts";

export interface Services {
  readonly library: Library;
  readonly handover: Handover;
  resumeCommand(save: string): string;
}

const HEADERS = {
  "Content-Security-Policy": `${BASE_POLICY}; script-src 'self'; style-src 'self'; connect-src 'self'; frame-ancestors 'none'`,
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-store",
};

export function createApp(access: Access, services: Services): Hono<Guarded> {
  const { library, handover } = services;
  const { saves } = library;
  return new Hono<Guarded>()
    .onError(respondTo)
    .use((context, next) => {
      for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
      return next();
    })
    .use(guard(access))
    .use(bodyLimit({ maxSize: REQUEST_LIMIT_BYTES, onError: refuseLargeRequest }))
    .get("/", async (context) =>
      context.html(
        await pageOf(
          "Turnlog",
          '<link rel="stylesheet" href="viewer.css">',
          '<script src="viewer.js"></script>',
        ),
      ),
    )
    .get("/viewer.js", async (context) =>
      context.body(await readAsset("viewer.js"), 200, { "Content-Type": "text/javascript; charset=utf-8" }),
    )
    .get("/viewer.css", async (context) =>
      context.body(await readAsset("viewer.css"), 200, { "Content-Type": "text/css; charset=utf-8" }),
    )
    .get("/api/log", async (context) => {
      const source = sourceIn(Fields.ofQuery(context));
      const save = source.kind === "save" ? await saves.catalogue.get(source.name) : undefined;
      const log = await (save ? saves.log(save) : library.open(source));
      context.header(SAVE_ID_HEADER, save?.id);
      return context.body(await textOf(log), 200, { "Content-Type": "application/jsonl; charset=utf-8" });
    })
    .get("/api/live", (context) => live(context, services))
    .get("/api/ladder", async (context) => context.json(await readRatingHistory(saves)))
    .get("/api/saves", async (context) => context.json(await listSaves(saves)))
    .post("/api/saves", async (context) =>
      context.json(await startSave(saves, await Fields.ofBody(context)), 201),
    )
    .post("/api/forks", async (context) =>
      context.json(await forkSave(library, await Fields.ofBody(context)), 201),
    )
    .post("/api/saves/:id/commands", async (context) => {
      const save = await library.saveWithId(context.req.param("id"));
      return context.json(await playCommand(saves, save, await Fields.ofBody(context)));
    })
    .post("/api/saves/:id/handover", async (context) => {
      const fields = await Fields.ofBody(context);
      const place = { revision: fields.whole("revision"), menu: fields.wholes("menu") };
      handover.giveUp(context.req.param("id"), fields.oneOf("holder", ["console", "nobody"]), place);
      return context.body(null, 204);
    })
    .put("/api/upload", async (context) => {
      const query = Fields.ofQuery(context);
      library.receive(
        query.text("name"),
        query.whole("offset"),
        new Uint8Array(await context.req.arrayBuffer()),
      );
      return context.body(null, 204);
    })
    .all("*", () => {
      throw new Rejection(404, "There is nothing at this address.");
    });
}

/** Read whole before it is sent, so that a damaged save gives its own message and not a broken download. */
async function textOf(log: Log): Promise<string> {
  let text = "";
  for await (const piece of writeLog(log)) {
    text += piece;
    checkLogSize(text.length, log.save);
  }
  return text;
}

function refuseLargeRequest(): never {
  throw new Rejection(413, `A request can hold at most ${REQUEST_LIMIT_BYTES / 1024} KiB.`);
}
