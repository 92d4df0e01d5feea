/** What the server wrote into the page. An offline page has none of it. */

import { storage } from "@turnlog/stage";
import { COMMAND_WORDS, type PageSettings, SETTINGS_NAME } from "../../../wire/protocol.ts";

const TOKEN_KEY = "turnlog-token";

let settings: PageSettings = { command: `turnlog ${COMMAND_WORDS}` };

/** The token is kept for other tabs and reloads. Unlike a cookie, storage belongs to one port. */
export function readSettings(): void {
  const written = document.querySelector<HTMLMetaElement>(`meta[name=${SETTINGS_NAME}]`)?.content;
  if (written) settings = JSON.parse(written);
  if (settings.token) storage()?.setItem(TOKEN_KEY, settings.token);
}

export function token(): string | undefined {
  return storage()?.getItem(TOKEN_KEY) ?? settings.token;
}

/** Told when another tab has opened a new start-up address. Returns the function that stops listening. */
export function onNewToken(listener: () => void): () => void {
  const onStorage = ({ key }: StorageEvent): unknown => key === TOKEN_KEY && listener();
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}

/** A `turnlog ...` command line as this user would run it. Other text stays as it is. */
export function respell(code: string): string {
  const words = /^turnlog (.*)$/.exec(code)?.[1];
  return words === undefined ? code : settings.command.replace(COMMAND_WORDS, () => words);
}
