import { createHash } from "node:crypto";
import { newestOfEach } from "@turnlog/core";
import { readAsset } from "../assets.ts";
import { type Edition, PAGE_FILE, type Precache, SCRIPT_ID, SERVICE_WORKER_FILE } from "../edition.ts";
import { hashOf } from "../offline.ts";
import { editionOf, type Place, type Publication } from "./edition-of.ts";
import { publishedPage } from "./published-page.ts";

/** Holds every file whose name has its hash in it, and nothing of anybody else's. */
export const FILES_FOLDER = "turnlog-files";
const MANIFEST_FILE = "manifest.webmanifest";
/** A game with more assets than this keeps each for playing offline only once it has been shown. */
const PRECACHED_ASSET_BYTES = 256 * 1024;

/** Browsers run no modules from a disk, so the page would stay blank. */
const FROM_DISK = `if (location.protocol === "file:") document.body.textContent = "This page plays from a web host. For a game that plays from a disk, publish it as one file, with -o game.html.";`;

/** What the build says of the scripts in `dist/published`. Each list has all that its first script imports. */
export interface Scripts {
  readonly page: readonly string[];
  readonly games: Readonly<Record<string, readonly string[]>>;
}

/** A static site, by each file's path. The page and then the service worker come last, since they name the rest. */
export async function publishedSite(publication: Publication): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  const add = (name: string, bytes: Uint8Array): string => {
    files.set(`${FILES_FOLDER}/${name}`, bytes);
    return `${FILES_FOLDER}/${name}`;
  };
  const place: Place = (name, _, bytes) =>
    add(name.replace(".", `-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.`), bytes);

  const scripts: string[] = [];
  for (const name of await scriptsOf(publication))
    scripts.push(add(name, Buffer.from(await readAsset(`published/${name}`))));
  const style = place("page.css", "text/css", Buffer.from(await readAsset("viewer.css")));
  const edition = await editionOf(publication, place, [...scripts, style].join());
  const precache: Precache = { version: edition.version, files: filesForOffline(files, edition) };
  const [main, ...imported] = scripts;
  const page = await publishedPage(edition, {
    sources: `script-src 'self' ${hashOf(FROM_DISK)}; style-src 'self'; connect-src 'self'; manifest-src 'self'; img-src 'self' data:`,
    head: [
      `<link rel="stylesheet" href="${style}">`,
      `<link rel="manifest" href="${MANIFEST_FILE}">`,
      `<link rel="apple-touch-icon" href="${edition.icon}">`,
      ...imported.map((script) => `<link rel="modulepreload" href="${script}">`),
    ].join("\n"),
    body: `<script>${FROM_DISK}</script>\n<script type="module" id="${SCRIPT_ID}" src="${main}"></script>`,
  });
  const worker = `const PRECACHE = ${JSON.stringify(precache)};\n${await readAsset("published/service-worker.js")}`;
  return files
    .set(PAGE_FILE, Buffer.from(page))
    .set(MANIFEST_FILE, Buffer.from(manifestOf(edition, publication.icon.side)))
    .set(SERVICE_WORKER_FILE, Buffer.from(worker));
}

function filesForOffline(files: ReadonlyMap<string, Uint8Array>, { assetFiles }: Edition): string[] {
  const assetBytes = assetFiles.reduce((sum, file) => sum + (files.get(file)?.length ?? 0), 0);
  return [...files.keys()].filter(
    (file) => assetBytes <= PRECACHED_ASSET_BYTES || !assetFiles.includes(file),
  );
}

/** The page's own first, and no other game's. */
async function scriptsOf({ games, packs }: Publication): Promise<Set<string>> {
  const built: Scripts = JSON.parse(await readAsset("published/scripts.json"));
  const published = packs ? [packs.game] : newestOfEach(games);
  return new Set([...built.page, ...published.flatMap(({ id }) => built.games[id] ?? [])]);
}

function manifestOf({ title, cover, icon }: Edition, side: number): string {
  return JSON.stringify({
    name: title,
    description: cover?.description,
    start_url: PAGE_FILE,
    display: "standalone",
    background_color: "#12111d",
    icons: [{ src: icon, type: "image/png", sizes: `${side}x${side}` }],
  });
}
