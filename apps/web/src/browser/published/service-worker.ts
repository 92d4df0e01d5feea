/**
 * Keeps a published site for playing offline. The page comes from the host whenever that answers, so a new version
 * arrives with the next visit. Every other file has its hash in its name, and comes from the cache.
 */
import { PAGE_FILE, type Precache } from "../../wire/edition.ts";

/** `turnlog publish` writes it above this script. */
declare const PRECACHE: Precache;

/** TypeScript's own types for a service worker cannot be loaded beside those for a page. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<{ postMessage(version: string): void }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const PATIENCE_MILLISECONDS = 3000;

const { scope } = self.registration;
// Other sites share this origin's caches, but no two share a scope.
const prefix = `turnlog ${scope} `;
const cacheName = prefix + PRECACHE.version;
const page = new URL(PAGE_FILE, scope).href;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  if (request.mode !== "navigate") event.respondWith(keptOrFetched(request));
  else if (address === scope || address === page) event.respondWith(newestPage(request));
});

async function install(): Promise<void> {
  const text = await (await fetch(page, { cache: "no-cache" })).text();
  if (!text.includes(PRECACHE.version)) throw new Error("The host has not got all of this version yet.");
  const cache = await caches.open(cacheName);
  await Promise.all(
    PRECACHE.files.map(async (file) => {
      const response = await keptOrFetched(new Request(file));
      if (!response.ok) throw new Error(`The host has no ${file}.`);
      await cache.put(file, response);
    }),
  );
  await cache.put(page, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  // A tab that is still open may yet ask for a file of the version before.
  const stale = (await ownCaches()).filter((name) => name !== cacheName).slice(0, -1);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage(PRECACHE.version);
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

async function keptOrFetched(request: Request): Promise<Response> {
  for (const name of await ownCaches()) {
    const kept = await caches.match(request, { cacheName: name, ignoreVary: true });
    if (kept) return kept;
  }
  const response = await fetch(request);
  if (response.ok && PRECACHE.onceUsed.includes(request.url.slice(scope.length))) {
    const copy = response.clone();
    // A cache that is full costs only the next visit offline.
    await caches
      .open(cacheName)
      .then((cache) => cache.put(request, copy))
      .catch(() => undefined);
  }
  return response;
}

async function newestPage(request: Request): Promise<Response> {
  const fetching = fetch(request, { cache: "no-cache" });
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fetched = await Promise.race([fetching, tooLate]).catch(() => undefined);
  if (fetched?.ok || fetched?.type === "opaqueredirect") return fetched;
  return (await caches.match(page, { cacheName })) ?? fetching;
}
