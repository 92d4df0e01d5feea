/** `turnlog studio`: all of Turnlog's published site, from memory, and one pack's files. */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type Registry, TurnlogError } from "@turnlog/core";
import { listen } from "@turnlog/http";
import {
  COMMAND_WORDS,
  fragmentOf,
  type Guarded,
  guard,
  httpServerFor,
  PAGE_FILE,
  Rejection,
  respondTo,
  settingsTag,
} from "@turnlog/web";
import { iconFor, publishedSite } from "@turnlog/web/publish";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { allOfTurnlog } from "./all-of-turnlog.ts";
import { isYamlFile } from "./draft/draft-file.ts";
import { PackOnDisk } from "./server/pack-on-disk.ts";
import { packRoutes } from "./server/pack-routes.ts";

const HOST = "127.0.0.1";
/** The browser keeps unsaved edits and trial saves for one port, so it is the same each time if it can be. */
const USUAL_PORT = 8878;
const HEADERS = {
  // The page has the rest of its policy in it.
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-store",
};

export interface StudioOptions {
  /** A folder or a YAML file, which exists. */
  readonly pack: string;
  readonly games: Registry;
  /** If left out, the usual port, or any free one when that is taken. */
  readonly port?: number | undefined;
}

export interface StudioServer {
  /** With the token that opens the pack. */
  readonly address: string;
  close(): Promise<void>;
}

export async function startStudio({ pack: path, games, port: wanted }: StudioOptions): Promise<StudioServer> {
  const pack = new PackOnDisk(path);
  // One that is past a limit is refused here too, and not first in the page.
  if (![...pack.read("own", new Map()).keys()].some(isYamlFile)) {
    throw new TurnlogError(`"${path}" has no file whose name ends in ".yaml", so it is not a pack.`, {
      nextStep: "To start a pack, give a new or empty folder.",
    });
  }
  const title = "Turnlog";
  const contents = await allOfTurnlog(games, { isOnDisk: true });
  const site = await publishedSite({ ...contents, id: "turnlog studio", title, icon: iconFor(title) });
  const page = new TextDecoder().decode(site.get(PAGE_FILE));
  const token = randomBytes(16).toString("hex");
  const app = new Hono<Guarded>()
    .onError(respondTo)
    .use((context, next) => {
      for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
      return next();
    })
    .use(guard({ host: HOST, token }))
    .route("/api/pack", packRoutes(pack))
    .get("/", async (context) => {
      const settings = {
        command: `turnlog ${COMMAND_WORDS}`,
        token: context.get("writable") ? token : undefined,
      };
      return context.html(page.replace("</head>", `${await settingsTag(settings)}\n</head>`));
    })
    .get("*", (context) => {
      const { path: name } = context.req;
      const file = site.get(name.slice(1));
      if (file === undefined) throw new Rejection(404, "There is nothing at this address.");
      return context.body(new Uint8Array(file), 200, { "Content-Type": getMimeType(name) ?? "text/plain" });
    });
  const { server, hangUp } = httpServerFor(app.fetch);
  const port = await listen(server, HOST, wanted, USUAL_PORT);
  return {
    address: `http://${HOST}:${port}/?token=${token}${fragmentOf({ page: "studio" })}`,
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      hangUp();
      await closed;
    },
  };
}
