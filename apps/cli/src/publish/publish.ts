import { readFile } from "node:fs/promises";
import { countOf, explainFileError } from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import { loadPacks } from "@turnlog/packs/node";
import { type Icon, iconFor, packIdOf, readIcon } from "@turnlog/web";
import type { Cli } from "../cli.ts";
import { printWarnings } from "../pack/report.ts";
import { earlierAt, outputFor } from "./outputs.ts";

export interface PublishOptions {
  readonly output: string;
  readonly title?: string;
  readonly icon?: string;
  readonly id?: string;
}

export async function publish(
  references: readonly string[],
  options: PublishOptions,
  { games, terminal }: Cli,
): Promise<void> {
  const path = options.output;
  const packs = references.length > 0 ? loadPacks({ references, games }) : undefined;
  if (packs) printWarnings(packs, terminal);
  const output = outputFor(path);
  const earlier = await earlierAt(path, output);
  const title = options.title ?? packs?.layers.at(-1)?.name ?? "Turnlog";
  const icon = options.icon === undefined ? iconFor(title) : await iconIn(options.icon);
  // A game that is retitled is still the one whose saves its players have.
  const isNewVersion = earlier?.packId === (packs && packIdOf(packs));
  const id = options.id ?? (isNewVersion ? earlier?.id : undefined) ?? idOf(packs, title);

  const size = await output.write(path, { games, packs, id, title, icon }).catch((error: unknown) => {
    throw explainFileError(error, `Cannot write ${path}`);
  });
  terminal.say(`Published ${title} to ${path} (${countOf(Math.ceil(size / 1024), "KiB", "KiB")}).`, "good");
  terminal.say(output.nextStep);
  terminal.say(`Browsers keep its saves under the id "${id}".`, "quiet");
  if (earlier && earlier.id !== id) {
    terminal.warn(
      `What was there kept its saves under "${earlier.id}". If this is a new version of that game, publish again with that as its --id.`,
      "warning",
    );
  }
}

/** Hosts put many games on one origin, and many packs keep the id `my-pack`, so the title is a part of it. */
function idOf(packs: LoadedPacks | undefined, title: string): string {
  return [...(packs ? [packs.game.id, packIdOf(packs)] : ["turnlog"]), title.normalize("NFC")].join("/");
}

async function iconIn(file: string): Promise<Icon> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw explainFileError(error, `Cannot read ${file}`);
  });
  return readIcon(bytes, file);
}
