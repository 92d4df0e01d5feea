import { basename } from "node:path";
import { findSource } from "@turnlog/replay";
import { openBrowser, type Route, startWebServer, type WebServer } from "@turnlog/web";
import type { Cli } from "../context/cli.ts";

export interface ServeOptions {
  readonly port?: number;
  readonly host?: string;
  readonly open: boolean;
  readonly pack?: readonly string[];
}

/** Serves the viewer until Ctrl-C. */
export async function serve(source: string | undefined, options: ServeOptions, cli: Cli): Promise<void> {
  const { terminal } = cli;
  const { server, route } = await start(source, options, cli);
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  const address = server.addressOf(route);
  terminal.say(`Turnlog is at ${address}`, "strong");
  if (server.dexPack)
    terminal.say(`The pack's dex is at ${server.addressOf({ page: "dex", pack: server.dexPack })}`);
  if (server.damage)
    terminal.warn(`${server.damage.message}. All that comes before it will play.`, "warning");
  if (server.exposed) {
    terminal.warn(
      "Other machines can reach this server, unencrypted. Whoever has that address can play your saves.",
      "warning",
    );
  }
  terminal.say("Press Ctrl-C to stop.", "quiet");
  if (options.open) await openBrowser(address, cli.env);
  await stopped;
  await server.close();
}

async function start(
  name: string | undefined,
  { host, port, pack }: ServeOptions,
  cli: Cli,
): Promise<{ server: WebServer; route: Route }> {
  const source = name === undefined ? undefined : await findSource(name, cli);
  try {
    const saves = await cli.saves();
    const file =
      source && !source.isSave ? { name: basename(source.name), log: await source.open() } : undefined;
    const command = (...words: readonly string[]): string => cli.terminal.command(...words);
    const server = await startWebServer({ saves, host, port, file, packs: pack, command });
    if (!source) return { server, route: { page: "home" } };
    const kind = source.isSave ? "save" : "file";
    return { server, route: { page: "watch", source: { kind, name: file?.name ?? source.name } } };
  } finally {
    await source?.close();
  }
}
