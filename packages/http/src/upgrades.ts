import { IncomingMessage } from "node:http";

export function asksForWebSocket(upgradeHeader: string | undefined): boolean {
  return upgradeHeader?.toLowerCase() === "websocket";
}

/**
 * Once a server takes upgrades, Node hands it every request that offers one. Some HTTP clients offer HTTP/2 with
 * each request, and theirs must stay ordinary requests.
 */
export class UpgradesOnlyToWebSocket extends IncomingMessage {
  get upgrade(): boolean {
    return asksForWebSocket(this.headers.upgrade);
  }

  set upgrade(_offered: boolean) {}
}
