/** The page of `turnlog web`, and its analysis worker. It fetches a game's code only when it meets a log of that game. */

import { games } from "@turnlog/games";
import { render } from "preact";
import { AllGames } from "./all-games.tsx";
import { App } from "./app.tsx";
import { BackendProvider } from "./shell/backend/backend.tsx";
import { httpBackend } from "./shell/backend/http.ts";
import { readSettings } from "./shell/backend/settings.ts";
import { GamesContext } from "./shell/games-context.ts";
import { startPage } from "./start-page.ts";
import { Analyst } from "./viewer/analysis/analyst.ts";
import { serveAnalyses } from "./viewer/analysis/worker.ts";

if (typeof document === "undefined") serveAnalyses(games);
else showPage();

function showPage(): void {
  const root = document.getElementById("app");
  if (!root) throw new Error("This page is not the viewer's.");
  const analyst = new Analyst(() => new Worker(import.meta.url, { type: "module" }));
  readSettings();
  startPage();
  render(
    <GamesContext.Provider value={games}>
      <BackendProvider backend={httpBackend}>
        <App Front={AllGames} analyst={analyst} />
      </BackendProvider>
    </GamesContext.Provider>,
    root,
  );
}
