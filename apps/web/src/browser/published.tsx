/** A published page. One script is the page and both of its workers, so that one file can hold them all. */

import { games } from "@turnlog/games";
import { render } from "preact";
import { EDITION_ID, type Edition, SCRIPT_ID } from "../edition.ts";
import { gamesOf, serveEdition } from "../worker/worker.ts";
import { Analyst } from "./analysis/analyst.ts";
import { serveAnalyses } from "./analysis/worker.ts";
import { App } from "./app.tsx";
import { BackendContext } from "./backend/backend.ts";
import { workerBackend } from "./backend/worker.ts";
import { GamesContext } from "./games-context.ts";
import { NewVersion } from "./published/new-version.tsx";
import { startPage } from "./start-page.ts";

if (typeof document !== "undefined") showPage();
else if (self.name === "analysis") serveAnalyses(games);
else serveEdition(games);

function showPage(): void {
  const [root, script, written] = ["app", SCRIPT_ID, EDITION_ID].map((id) => document.getElementById(id));
  if (!root || !written || !(script instanceof HTMLScriptElement))
    throw new Error("This is no published page.");
  const edition: Edition = JSON.parse(written.textContent);
  const startWorker = (name: "saves" | "analysis"): Worker =>
    script.src
      ? new Worker(script.src, { name, type: "module" })
      : new Worker(URL.createObjectURL(new Blob([script.text], { type: "text/javascript" })), { name });
  const backend = workerBackend(startWorker("saves"), edition);
  startPage();
  render(
    <GamesContext.Provider value={gamesOf(edition, games)}>
      <BackendContext.Provider value={backend}>
        <App analyst={new Analyst(() => startWorker("analysis"))} />
        {script.src && <NewVersion published={backend.published} />}
      </BackendContext.Provider>
    </GamesContext.Provider>,
    root,
  );
}
