import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { firstOf, type Log, type LogError } from "@turnlog/core";
import { isLoopback, listen, nameFor } from "@turnlog/http";
import { SaveIndex, type Saves } from "@turnlog/saves";
import { readAsset } from "../assets.ts";
import { Library } from "../service/library.ts";
import { fragmentOf, type Route } from "../wire/route.ts";
import { createApp } from "./app.ts";
import { Handover } from "./handover.ts";
import { httpServerFor } from "./http-server.ts";
import { PackShelf } from "./pack-shelf.ts";

const USUAL_PORT = 8876;
const FAREWELL_MILLISECONDS = 100;

export interface WebOptions {
  readonly saves: Saves;
  /** Loopback if left out. */
  readonly host?: string | undefined;
  /** If left out, the usual port, or any free one when that is taken. */
  readonly port?: number | undefined;
  /** A log that is not in the store, for the source `{kind: "file", name}`. */
  readonly file?: { readonly name: string; readonly log: Log } | undefined;
  /** Paths or ids of packs to offer for new games, beside the bundled ones. */
  readonly packs?: readonly string[] | undefined;
  /** A command line with these words, as this user would type it. */
  command(...words: readonly string[]): string;
}

export interface WebServer {
  readonly handover: Handover;
  /** Other machines can reach it. */
  readonly exposed: boolean;
  /** The id of the last of `packs` that has a dex. */
  readonly dexPack: string | undefined;
  /** Why only a part of `file` is served. */
  readonly damage: LogError | undefined;
  /** A page's whole address, with the token that lets it write. */
  addressOf(route: Route): string;
  close(): Promise<void>;
}

export async function startWebServer(options: WebOptions): Promise<WebServer> {
  const { saves, host = "127.0.0.1", file, command } = options;
  const token = randomBytes(16).toString("hex");
  const library = new Library(saves, async (game) => Buffer.from(await readAsset(`examples/${game}.jsonl`)));
  const damage = file && (await library.hold(file.name, file.log));
  const handover = new Handover();
  const packs = new PackShelf(options.packs ?? [], saves.games);
  const assets = firstOf(saves.assets.find, packs.assets);
  const app = createApp(
    { host, token },
    { library, index: new SaveIndex(saves), packs, assets, handover, command },
  );
  const { server, hangUp } = httpServerFor(app.fetch);
  const port = await listen(server, host, options.port, USUAL_PORT);
  return {
    handover,
    damage,
    dexPack: packs.lastWithDex(),
    exposed: !isLoopback(host),
    addressOf: (route) => `http://${nameFor(host)}:${port}/?token=${token}${fragmentOf(route)}`,
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      // A page's standing connection never ends by itself, but its last status must go out first.
      await sleep(FAREWELL_MILLISECONDS);
      hangUp();
      await closed;
    },
  };
}
