/** All of Turnlog's page. */
import { games } from "@turnlog/games";
import { runTurnlog } from "@turnlog/web/browser";

runTurnlog(games, {
  page: async () => (await import("./page/studio-page.tsx")).StudioPage,
  workers: {
    workshop: async () => (await import("./workshop/worker.ts")).serveWorkshop(games),
    balance: async () => (await import("./balance/worker.ts")).serveBalance(games),
    importing: async () => (await import("./importing/worker.ts")).serveImports(games),
  },
});
