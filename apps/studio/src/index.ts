export { allOfTurnlog } from "./all-of-turnlog.ts";
export { startStudio } from "./server/studio-server.ts";
