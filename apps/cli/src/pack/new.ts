import type { Plugin } from "@turnlog/core";
import { createPack } from "@turnlog/packs/node";
import type { Cli } from "../context/cli.ts";

export function create(target: string, game: Plugin, { terminal, games }: Cli): void {
  const file = createPack(target, game, games);
  terminal.say(`Created a ${game.title} pack. Open ${file} in a text editor and make it yours.`, "good");
  terminal.say(`\nCheck it as you write: ${terminal.command("pack", "check", target, "--watch")}`);
  terminal.say(`Play with it:          ${terminal.command("play", "--pack", target)}`);
}
