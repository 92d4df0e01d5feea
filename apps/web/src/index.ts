export { offlinePage } from "./offline.ts";
export type { Cursor } from "./protocol.ts";
export type { Route } from "./route.ts";
export { openBrowser } from "./server/open-browser.ts";
export { startWebServer, type WebServer } from "./server/web-server.ts";
export { sitePage } from "./site-page.ts";
