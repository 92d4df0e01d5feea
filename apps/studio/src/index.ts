export { allOfTurnlog } from "./all-of-turnlog.ts";
export { startStudio } from "./studio-server.ts";
