import { findGame, type Registry, TurnlogError, toId } from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import { saveAs } from "@turnlog/web/browser";
import { iconFor, type Kit, oneGame, publishedFile, publishedZip } from "@turnlog/web/publish";
import { unzipSync, zipSync } from "fflate";
import type { Session } from "./session.ts";

export interface Release {
  readonly as: "html" | "zip";
  readonly title: string;
  /** What browsers keep its saves under. */
  readonly id: string;
}

/** The pack's own files, to keep or to open elsewhere. */
export function downloadPack({ pack, studio: { draft } }: Session): void {
  const files = draft.paths().map((path) => [`${pack.id}/${path}`, draft.bytes(path)]);
  saveAs(`${pack.id}-pack.zip`, "application/zip", [new Uint8Array(zipSync(Object.fromEntries(files)))]);
}

export async function loadedPacks({ studio }: Session, games: Registry): Promise<LoadedPacks> {
  const loaded = await studio.workshop.loaded();
  return { ...loaded, game: findGame(games, loaded.game) };
}

/** Returns the file's name. `kit` is the address of its zip. */
export async function downloadGame(
  packs: LoadedPacks,
  { as, title, id }: Release,
  kit: string,
): Promise<string> {
  const publication = { ...oneGame(packs, title), kit: await kitAt(kit), id, title, icon: iconFor(title) };
  const name = `${toId(title) || "game"}.${as}`;
  if (as === "html") saveAs(name, "text/html", [await publishedFile(publication)]);
  else saveAs(name, "application/zip", [await publishedZip(publication)]);
  return name;
}

async function kitAt(address: string): Promise<Kit> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok)
    throw new TurnlogError("The game's player could not be loaded.", {
      nextStep: "Go online, and reload this page.",
    });
  const zip = new Uint8Array(await response.arrayBuffer());
  return async (name) => {
    const file = unzipSync(zip, { filter: (each) => each.name === name })[name];
    if (file === undefined) throw new Error(`The kit has no ${name}.`);
    return file;
  };
}
