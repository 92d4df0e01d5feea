import { games } from "@turnlog/games";
import { loadPacks, packAsJson, packAsYaml } from "@turnlog/packs";
import type { Terminal } from "@turnlog/terminal";
import { printWarnings } from "./report.ts";

export function show(reference: string, asJson: boolean, terminal: Terminal): void {
  const packs = loadPacks({ references: [reference], games });
  printWarnings(packs, terminal);
  if (asJson) {
    terminal.print([packAsJson(packs)]);
    return;
  }
  terminal.say(`# Layers: ${packs.layers.map(({ id }) => id).join(", then ")}`, "quiet");
  terminal.say(`# Content: ${packs.pinned.hash}`, "quiet");
  terminal.say(packAsYaml(packs));
}
