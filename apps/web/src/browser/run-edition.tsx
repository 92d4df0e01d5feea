/** A published page. One script is the page and all of its workers, so that one file can hold them all. */
import type { Registry } from "@turnlog/core";
import { type ComponentType, render } from "preact";
import { EDITION_ID, type Edition, SCRIPT_ID } from "../wire/edition.ts";
import { gamesOf, type ReadLadder, serveEdition } from "../worker/worker.ts";
import { App, type FrontProps } from "./app.tsx";
import { NewVersion } from "./published/new-version.tsx";
import type { LoadStudio } from "./published/studio-route.tsx";
import { BackendProvider } from "./shell/backend/backend.tsx";
import { readSettings } from "./shell/backend/settings.ts";
import { workerBackend } from "./shell/backend/worker.ts";
import { GamesContext } from "./shell/games-context.ts";
import { startPage } from "./start-page.ts";
import { Analyst } from "./viewer/analysis/analyst.ts";
import { serveAnalyses } from "./viewer/analysis/worker.ts";

/** The studio's part. Each is imported only when it is used, so players never download it. */
export interface StudioCode {
  readonly page: LoadStudio;
  /** By the name that `startWorker` is given. Each resolves once it listens for messages. */
  readonly workers: Readonly<Record<string, () => Promise<unknown>>>;
}

/** What differs between one game and all of Turnlog. It is handed in, so that one game's script has none of the rest. */
interface Parts {
  readonly Front: ComponentType<FrontProps>;
  readonly readLadder?: ReadLadder;
  readonly studio?: StudioCode;
}

export function runEdition(games: Registry, parts: Parts): void {
  const { readLadder, studio } = parts;
  if (typeof document !== "undefined") showPage(games, parts);
  else if (self.name === "saves") serveEdition(games, readLadder);
  else if (self.name.startsWith("{")) serveEdition(games, readLadder, JSON.parse(self.name));
  else if (self.name === "analysis") serveAnalyses(games);
  else holdMessagesUntil(studio?.workers[self.name]?.()).catch(reportError);
}

/** A message that nobody listens for is lost, and the first ones come while the worker's code is on its way. */
async function holdMessagesUntil(listening: Promise<unknown> | undefined): Promise<void> {
  if (listening === undefined) throw new Error(`There is no worker called "${self.name}".`);
  const held: MessageEvent[] = [];
  const hold = (message: MessageEvent): void => {
    message.stopImmediatePropagation();
    held.push(message);
  };
  addEventListener("message", hold);
  await listening;
  removeEventListener("message", hold);
  for (const { data, ports } of held) dispatchEvent(new MessageEvent("message", { data, ports: [...ports] }));
}

function showPage(games: Registry, { Front, studio }: Parts): void {
  const [root, script, written] = ["app", SCRIPT_ID, EDITION_ID].map((id) => document.getElementById(id));
  if (!root || !written || !(script instanceof HTMLScriptElement))
    throw new Error("This is no published page.");
  const edition: Edition = JSON.parse(written.textContent);
  const startWorker = (name: string): Worker =>
    script.src
      ? new Worker(script.src, { name, type: "module" })
      : new Worker(URL.createObjectURL(new Blob([script.text], { type: "text/javascript" })), { name });
  const backend = workerBackend(startWorker, edition);
  // A service worker would outlive `turnlog studio`, and answer for whatever used its port next.
  const playsOffline = script.src !== "" && !edition.studio?.isOnDisk;
  readSettings();
  startPage();
  render(
    <GamesContext.Provider value={gamesOf(edition, games)}>
      <BackendProvider backend={backend}>
        <App Front={Front} analyst={new Analyst(() => startWorker("analysis"))} loadStudio={studio?.page} />
        {playsOffline && <NewVersion published={backend.published} />}
      </BackendProvider>
    </GamesContext.Provider>,
    root,
  );
}
