import { existsSync } from "node:fs";
import { findGame, newestOfEach, type Plugin, TurnlogError } from "@turnlog/core";
import { bundledPackIds, createPack, namesIn } from "@turnlog/packs/node";
import { startStudio } from "@turnlog/studio";
import { openBrowser } from "@turnlog/web";
import type { Cli } from "../context/cli.ts";
import { isFile } from "../context/is-file.ts";

export interface StudioOptions {
  readonly game?: Plugin;
  readonly port?: number;
  readonly open: boolean;
}

/** Serves the studio until Ctrl-C. */
export async function studio(given: string | undefined, options: StudioOptions, cli: Cli): Promise<void> {
  const { games, terminal } = cli;
  const pack = given ?? (existsSync("pack.yaml") ? "." : "my-pack");
  if (/\.zip$/i.test(pack) || (isFile(pack) && !/\.ya?ml$/i.test(pack))) {
    throw new TurnlogError(`The studio edits a folder or a YAML file, and "${pack}" is neither.`, {
      nextStep: "If it is a zip, unpack it and give the folder.",
    });
  }
  if (!isFile(pack) && namesIn(pack).every((name) => name.startsWith("."))) create(pack, options.game, cli);
  else if (options.game) terminal.warn(`${pack} exists, so --game changes nothing.`, "warning");

  const server = await startStudio({ pack, games, port: options.port });
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  terminal.say(`The studio is at ${server.address}`, "strong");
  terminal.say(
    `It saves into ${pack === "." ? "this folder" : pack} as you type. Press Ctrl-C to stop.`,
    "quiet",
  );
  if (options.open) await openBrowser(server.address, cli.env);
  await stopped;
  await server.close();
}

function create(pack: string, asked: Plugin | undefined, { games, terminal }: Cli): void {
  // A folder of that name would hide the bundled pack from every command run here.
  if (!existsSync(pack) && bundledPackIds().includes(pack)) {
    throw new TurnlogError(`"${pack}" comes with Turnlog, and cannot be edited itself.`, {
      nextStep: `Start a pack with a name of its own, and write "extends: [${pack}]" in it.`,
    });
  }
  const game = asked ?? findGame(games, newestOfEach(games)[0]?.id ?? "");
  createPack(pack, game, games);
  terminal.say(`Created a ${game.title} pack in ${pack}.`, "good");
}
