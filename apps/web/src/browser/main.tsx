/** The viewer of one log, as in an offline page. One script is both the page and its analysis worker, so that the games are bundled only once. */

import { games } from "@turnlog/games";
import { render } from "preact";
import { EMBEDDED_LOG_ID } from "../protocol.ts";
import { Analyst } from "./analysis/analyst.ts";
import { serveAnalyses } from "./analysis/worker.ts";
import { GamesContext } from "./games-context.ts";
import { OneLogApp } from "./one-log-app.tsx";
import { startPage } from "./start-page.ts";

if (typeof document === "undefined") serveAnalyses(games);
else showPage();

function showPage(): void {
  const root = document.getElementById("app");
  const script = document.currentScript;
  const log = document.getElementById(EMBEDDED_LOG_ID);
  if (!root || !log || !(script instanceof HTMLScriptElement))
    throw new Error("This page is not the viewer's.");
  const analyst = new Analyst(
    () => new Worker(script.src || URL.createObjectURL(new Blob([script.text], { type: "text/javascript" }))),
  );
  startPage();
  const app = <OneLogApp log={log} analyst={analyst} />;
  render(<GamesContext.Provider value={games}>{app}</GamesContext.Provider>, root);
}
