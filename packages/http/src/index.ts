export { isLoopback, listen, nameFor } from "./listen.ts";
export { BadRequest, bodyOf, limitBody, queryOf } from "./requests.ts";
export { asksForWebSocket, UpgradesOnlyToWebSocket } from "./upgrades.ts";
