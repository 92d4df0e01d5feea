import { packAsJson, packAsYaml } from "@turnlog/packs";
import { loadPacks } from "@turnlog/packs/node";
import type { Cli } from "../context/cli.ts";
import { printWarnings } from "./report.ts";

export function show(reference: string, asJson: boolean, { terminal, games }: Cli): void {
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
