/** The viewer of one log, as in an offline page. One script is both the page and its analysis worker, so that the games are bundled only once. */

import { games } from "@turnlog/games";
import { render } from "preact";
import { EMBEDDED_LOG_ID } from "../wire/protocol.ts";
import { GamesContext } from "./shell/games-context.ts";
import { startPage } from "./start-page.ts";
import { Analyst } from "./viewer/analysis/analyst.ts";
import { serveAnalyses } from "./viewer/analysis/worker.ts";
import { OneLogApp } from "./viewer/one-log-app.tsx";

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
