import { html } from "hono/html";
import { type PageSettings, SETTINGS_NAME } from "../wire/protocol.ts";

export async function settingsTag(settings: PageSettings): Promise<string> {
  return String(await html`<meta name="${SETTINGS_NAME}" content="${JSON.stringify(settings)}">`);
}
