export { offlinePage } from "./offline.ts";
