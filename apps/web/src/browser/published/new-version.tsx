import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Published } from "../../wire/backend.ts";
import { SERVICE_WORKER_FILE } from "../../wire/edition.ts";
import { Offer } from "./offer.tsx";

/** Copying every file into a cache would slow the start of a game, so that goes first. */
const HEAD_START_MILLISECONDS = 1000;

/** Starts the service worker, and speaks up when that has fetched a version other than the one on show. */
export function NewVersion({ published }: { readonly published: Published }): JSX.Element | null {
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const { title, version } = published.edition;
    // Once the worker is up, the game's files are in the browser's cache, and are not fetched twice.
    published
      .blocked()
      .then(() => new Promise((resolve) => setTimeout(resolve, HEAD_START_MILLISECONDS)))
      .then(() => keepOffline((kept) => setReady(kept !== version)))
      .catch((error: unknown) => console.info(`${title} will not play offline here.`, error));
  }, []);
  if (!isReady) return null;
  return (
    <Offer
      title="A new version is ready."
      action="Reload"
      onAccept={() => location.reload()}
      onDismiss={() => setReady(false)}
    >
      Your saves stay as they are.
    </Offer>
  );
}

async function keepOffline(onKept: (version: unknown) => void): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data }) => onKept(data);
  const registration = await serviceWorker.register(SERVICE_WORKER_FILE);
  // A game on a home screen is brought back for weeks without being loaded again.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
