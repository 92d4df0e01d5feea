import { resolve } from "node:path";
import { countOf, listWords } from "@turnlog/core";
import { assertReplaceable, makeBundle } from "@turnlog/packs/node";
import { writeAtomically } from "@turnlog/replay";
import type { Cli } from "../context/cli.ts";
import { printWarnings } from "./report.ts";

export async function bundle(reference: string, output: string, { games, terminal }: Cli): Promise<void> {
  assertReplaceable(output);
  const { bytes, packs, sprites } = makeBundle(reference, resolve(output), games);
  printWarnings(packs, terminal);
  await writeAtomically(output, [bytes]);
  const size = countOf(Math.ceil(bytes.length / 1024), "KiB", "KiB");
  const ids = packs.layers.map(({ id }) => id).reverse();
  const held = listWords(
    sprites > 0 ? [...ids, countOf(sprites, "picture or sound", "pictures or sounds")] : ids,
    "and",
  );
  terminal.say(`Wrote ${output} (${size}), which holds ${held}.`, "good");
  terminal.say(`Play it with: ${terminal.command("play", "--pack", output)}`);
}
