/** The page of `turnlog web`, and its analysis worker. It fetches a game's code only when it meets a log of that game. */

import { games } from "@turnlog/games";
import { render } from "preact";
import { Analyst } from "./analysis/analyst.ts";
import { serveAnalyses } from "./analysis/worker.ts";
import { App } from "./app.tsx";
import { BackendContext } from "./backend/backend.ts";
import { httpBackend } from "./backend/http.ts";
import { readSettings } from "./backend/settings.ts";
import { GamesContext } from "./games-context.ts";
import { startPage } from "./start-page.ts";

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
      <BackendContext.Provider value={httpBackend}>
        <App analyst={analyst} />
      </BackendContext.Provider>
    </GamesContext.Provider>,
    root,
  );
}
