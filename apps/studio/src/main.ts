/** All of Turnlog's page. */
import { games } from "@turnlog/games";
import { runEdition } from "@turnlog/web/browser";

runEdition(games, {
  page: async () => (await import("./page/studio-page.tsx")).StudioPage,
  workers: {
    workshop: async () => (await import("./workshop/worker.ts")).serveWorkshop(games),
    balance: async () => (await import("./balance/worker.ts")).serveBalance(games),
    importing: async () => (await import("./importing/worker.ts")).serveImports(games),
  },
});
