import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { zipSync } from "fflate";
import {
  EARLY_WORKER,
  EDITION_ID,
  type Edition,
  PAGE_FILE,
  type Precache,
  SCRIPT_ID,
  SERVICE_WORKER_FILE,
} from "../wire/edition.ts";
import { PRECACHED_ASSET_BYTES } from "./asset-files.ts";
import { isOnDemand } from "./contents.ts";
import { editionOf, type Place, type Publication } from "./edition-of.ts";
import { type Scripts, textIn } from "./kit.ts";
import { hashOf } from "./page.ts";
import { EDITOR_STYLES, publishedPage } from "./published-page.ts";

/** Holds every file whose name has its hash in it, and nothing of anybody else's. */
export const FILES_FOLDER = "turnlog-files";
const MANIFEST_FILE = "manifest.webmanifest";

/** Browsers run no modules from a disk, so the page would stay blank. */
const FROM_DISK = `if (location.protocol === "file:") document.body.textContent = "This page plays from a web host. For a game that plays from a disk, publish it as one file, with -o game.html.";`;

/** The worker then gets ready while the page does. If it fails, the page starts another, and reports on that. */
function workerStarter(script: string | undefined): string {
  return `if (location.protocol !== "file:") {
const opening = { edition: JSON.parse(document.getElementById("${EDITION_ID}").text), base: document.baseURI };
self.${EARLY_WORKER} = new Worker("${script}", { name: JSON.stringify(opening), type: "module" });
${EARLY_WORKER}.onerror = () => delete self.${EARLY_WORKER};
}`;
}

/** The site as itch.io takes it. */
export async function publishedZip(publication: Publication): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(zipSync(Object.fromEntries(await publishedSite(publication))));
}

/** A static site, by each file's path. The page and then the service worker come last, since they name the rest. */
export async function publishedSite(publication: Publication): Promise<Map<string, Uint8Array>> {
  const { kit, packs, studio } = publication;
  const files = new Map<string, Uint8Array>();
  const add = (name: string, bytes: Uint8Array): string => {
    files.set(`${FILES_FOLDER}/${name}`, bytes);
    return `${FILES_FOLDER}/${name}`;
  };
  const place: Place = (name, _, bytes) =>
    add(name.replace(".", `-${bytesToHex(sha256(bytes)).slice(0, 12)}.`), bytes);
  const addScripts = async (names: readonly string[]): Promise<string[]> => {
    const added: string[] = [];
    for (const name of new Set(names)) added.push(add(name, await kit(`published/${name}`)));
    return added;
  };

  const built: Scripts = JSON.parse(await textIn(kit, "published/scripts.json"));
  // The page's own first, and no other game's.
  const scripts = await addScripts([
    ...built.page,
    ...packs.flatMap(({ offer }) => built.games[offer.game] ?? []),
  ]);
  const studioScripts = await addScripts(built.studio);
  const style = place("page.css", "text/css", await kit("published.css"));
  const edition = editionOf(publication, place, [...scripts, style].join());
  const onDemand = packs.flatMap((pack, index) => (isOnDemand(pack) && edition.packs[index]?.content) || []);
  const onceUsed = [...onDemand, ...studioScripts, ...Object.values(edition.studio?.files ?? {})];
  const precache: Precache = {
    version: edition.version,
    files: filesForOffline(files, edition).filter((file) => !onceUsed.includes(file)),
    onceUsed,
  };
  const [main, ...imported] = scripts;
  const starter = workerStarter(main);
  const page = await publishedPage(edition, {
    sources: `script-src 'self' ${hashOf(starter)} ${hashOf(FROM_DISK)}; style-src 'self'${studio ? ` ${EDITOR_STYLES}` : ""}; connect-src 'self'; manifest-src 'self'; img-src 'self' data:`,
    head: [
      // A script after a style sheet would wait for it.
      `<script>${starter}</script>`,
      `<link rel="stylesheet" href="${style}">`,
      `<link rel="manifest" href="${MANIFEST_FILE}">`,
      `<link rel="apple-touch-icon" href="${edition.icon}">`,
      ...imported.map((script) => `<link rel="modulepreload" href="${script}">`),
    ].join("\n"),
    body: `<script>${FROM_DISK}</script>\n<script type="module" id="${SCRIPT_ID}" src="${main}"></script>`,
  });
  const worker = `const PRECACHE = ${JSON.stringify(precache)};\n${await textIn(kit, "published/service-worker.js")}`;
  return files
    .set(PAGE_FILE, utf8ToBytes(page))
    .set(MANIFEST_FILE, utf8ToBytes(manifestOf(edition, publication.icon.side)))
    .set(SERVICE_WORKER_FILE, utf8ToBytes(worker));
}

/** A game with many small assets keeps each for playing offline only once it has been shown. */
function filesForOffline(
  files: ReadonlyMap<string, Uint8Array>,
  { assetFiles, largeAssets }: Edition,
): string[] {
  const assetBytes = assetFiles.reduce((sum, file) => sum + (files.get(file)?.length ?? 0), 0);
  const waiting = new Set([
    ...Object.values(largeAssets),
    ...(assetBytes > PRECACHED_ASSET_BYTES ? assetFiles : []),
  ]);
  return [...files.keys()].filter((file) => !waiting.has(file));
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
