import { messageOf, TurnlogError } from "@turnlog/core";
import { startServer } from "@turnlog/server";
import { hidePasswords } from "@turnlog/store/node";
import { sitePage } from "@turnlog/web";
import { formatFor } from "../battle/format.ts";
import { teamGame } from "../battle/team-game.ts";
import type { Cli } from "../context/cli.ts";
import { warnOf } from "../play/launch.ts";
import { loadPacksFromDisk } from "../play/packs-on-disk.ts";

/** A store that is down fails every request, and one line a minute says so well enough. */
const REPEAT_MILLISECONDS = 60_000;

export interface SiteOptions {
  readonly pack?: readonly string[];
  readonly format?: readonly string[];
  readonly port?: number;
  readonly host?: string;
  readonly publicUrl?: URL;
  readonly behindProxy?: true;
  readonly turnSeconds?: number;
  readonly openSeconds?: number;
  readonly invite?: string;
  readonly guests?: true;
  readonly rateLimits: boolean;
}

/** Hosts the site until Ctrl-C. */
export async function serveSite(options: SiteOptions, cli: Cli): Promise<void> {
  const { terminal, games } = cli;
  const packs = await loadPacksFromDisk(options.pack ?? [], games, teamGame(games).game);
  await warnOf(packs, terminal);
  const { game, pinned } = packs;
  const title = packs.layers.at(-1)?.name ?? game.title;
  const named = await Promise.all(
    (options.format ?? []).map((format) => formatFor({ format }, pinned.content, games)),
  );
  const formats = named.filter(({ id }, index) => named.findIndex((each) => each.id === id) === index);
  const { store } = await cli.saves();
  const invite = (options.invite ?? cli.env.TURNLOG_INVITE)?.trim() || undefined;
  const server = await startServer({
    ...options,
    ...(formats.length > 0 && { formats }),
    invite,
    store,
    games,
    game,
    pinned,
    title,
    page: sitePage,
    report: reporter(cli),
  });
  const stopped = new Promise<void>((resolve) =>
    process.once("SIGINT", () => resolve()).once("SIGTERM", () => resolve()),
  );
  const { publicUrl, host, behindProxy } = options;
  terminal.say(`${title} is at ${server.url}/${publicUrl ? `, for ${publicUrl}` : ""}`, "strong");
  terminal.say(`Its accounts and matches are in ${store.location}.`);
  if (publicUrl && !behindProxy) {
    terminal.warn(
      "Without --behind-proxy, all who come through a proxy share one address's rate limits.",
      "warning",
    );
  }
  if (host !== undefined && publicUrl?.protocol !== "https:") {
    terminal.warn(
      "Passwords travel unencrypted. Beyond a network that you trust, put a proxy with TLS in front.",
      "warning",
    );
  }
  if (!publicUrl && host === undefined)
    terminal.say("Only this machine can reach it. To let others in, add --host 0.0.0.0.");
  terminal.say("Press Ctrl-C to stop.", "quiet");
  const loss = await Promise.race([stopped, server.lost]);
  await server.close();
  if (loss) throw loss;
}

function reporter({ terminal }: Cli): (error: unknown) => void {
  const told = new Set<string>();
  return (error) => {
    const text =
      error instanceof Error && !(error instanceof TurnlogError) ? String(error.stack) : messageOf(error);
    if (told.has(text)) return;
    told.add(text);
    setTimeout(() => told.delete(text), REPEAT_MILLISECONDS).unref();
    terminal.warn(hidePasswords(`${new Date().toISOString()} ${text}`), "bad");
  };
}
