import { bundledPacks } from "@turnlog/packs/node";
import type { Cli } from "../context/cli.ts";

export function list(asJson: boolean, { terminal, games }: Cli): void {
  const packs = bundledPacks(games);
  if (asJson) {
    terminal.json(packs);
    return;
  }
  for (const { id, game, name, version, description } of packs) {
    terminal.lines([
      { text: `${id}: ${[name, version].join(" ").trim()}, for ${game}`, tone: "strong" },
      ...(description ? [{ text: `  ${description.trim()}`, tone: "plain" } as const] : []),
    ]);
  }
  terminal.say(`\nPlay one with: ${terminal.command("play", "--pack", "ID")}`, "quiet");
}
