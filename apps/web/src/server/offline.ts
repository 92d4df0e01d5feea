import type { Log } from "@turnlog/core";
import { readAsset } from "../assets.ts";
import { BASE_POLICY, hashOf, pageOf } from "../publish/page.ts";
import { EMBEDDED_LOG_ID } from "../wire/protocol.ts";
import { packLog } from "./packed-log.ts";

/** One HTML file that holds the viewer and the log, and makes no request. */
export async function offlinePage(log: Log, isFork = false): Promise<string> {
  const [script, style] = await Promise.all([readAsset("viewer.js"), readAsset("viewer.css")]);
  // As base64 the log has no character that HTML could read as markup, whatever its names and packs hold.
  const packed = (await packLog(log)).toString("base64");
  const policy = `${BASE_POLICY}; script-src ${hashOf(script)}; style-src ${hashOf(style)}; worker-src blob:`;
  return pageOf(
    `${log.save} - Turnlog`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<style>${style}</style>`,
    `<script type="text/plain" id="${EMBEDDED_LOG_ID}"${isFork ? " data-fork" : ""}>${packed}</script>\n<script>${script}</script>`,
  );
}
