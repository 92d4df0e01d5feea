import { readFile } from "node:fs/promises";
import { countOf, explainFileError } from "@turnlog/core";
import { loadPacks } from "@turnlog/packs/node";
import { allOfTurnlog } from "@turnlog/studio";
import { GAME_KIT } from "@turnlog/web";
import { type Icon, iconFor, oneGame, packIdOf, readIcon, usualEditionId } from "@turnlog/web/publish";
import type { Cli } from "../context/cli.ts";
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
  const id = options.id ?? (isNewVersion ? earlier?.id : undefined) ?? usualEditionId(packs, title);
  const contents = packs ? { ...oneGame(packs, title), kit: GAME_KIT } : await allOfTurnlog(games);

  const size = await output.write(path, { ...contents, id, title, icon }).catch((error: unknown) => {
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

async function iconIn(file: string): Promise<Icon> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw explainFileError(error, `Cannot read ${file}`);
  });
  return readIcon(bytes, file);
}
