/** One script is both the page and its analysis worker, so that the games are bundled only once. */

import { games } from "@turnlog/games";
import { render } from "preact";
import { EMBEDDED_LOG_ID } from "../protocol.ts";
import { Analyst } from "./analysis/analyst.ts";
import { serveAnalyses } from "./analysis/worker.ts";
import { App } from "./app.tsx";
import { GamesContext } from "./games-context.ts";
import { OneLogApp } from "./one-log-app.tsx";
import { readSettings } from "./server/settings.ts";
import { startPage } from "./start-page.ts";

if (typeof document === "undefined") serveAnalyses(games);
else showPage();

function showPage(): void {
  const root = document.getElementById("app");
  const script = document.currentScript;
  if (!root || !(script instanceof HTMLScriptElement)) throw new Error("This page is not the viewer's.");
  const analyst = new Analyst(
    () => new Worker(script.src || URL.createObjectURL(new Blob([script.text], { type: "text/javascript" }))),
  );
  const log = document.getElementById(EMBEDDED_LOG_ID);
  readSettings();
  startPage();
  const app = log ? <OneLogApp log={log} analyst={analyst} /> : <App analyst={analyst} />;
  render(<GamesContext.Provider value={games}>{app}</GamesContext.Provider>, root);
}
