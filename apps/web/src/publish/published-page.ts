import { toBase64 } from "@exodus/bytes/base64.js";
import { isObject } from "@turnlog/core";
import { html } from "hono/html";
import { EDITION_ID, type Edition, SCRIPT_ID } from "../wire/edition.ts";
import { isOnDemand } from "./contents.ts";
import { editionOf, type Place, type Publication } from "./edition-of.ts";
import { textIn } from "./kit.ts";
import { hashOf, pageOf } from "./page.ts";

const EDITION = new RegExp(`<script type="application/json" id="${EDITION_ID}">([^<]*)</script>`);

/** The studio's text editor writes its own style sheet into the page. */
export const EDITOR_STYLES = "'unsafe-inline'";

/** One HTML file that holds the whole game, and makes no request. */
export async function publishedFile(publication: Publication): Promise<string> {
  const { kit, studio } = publication;
  const [script, style] = await Promise.all([textIn(kit, "published.js"), textIn(kit, "published.css")]);
  const inline: Place = (_, type, bytes) => `data:${type};base64,${toBase64(bytes)}`;
  const packs = publication.packs.filter((pack) => !isOnDemand(pack));
  return publishedPage(editionOf({ ...publication, packs }, inline, script + style), {
    sources: `script-src ${hashOf(script)}; style-src ${studio ? `data: ${EDITOR_STYLES}` : hashOf(style)}; worker-src blob:; connect-src data:; img-src data:`,
    head: `<style>${style}</style>`,
    body: `<script id="${SCRIPT_ID}">${script}</script>`,
  });
}

interface Parts {
  /** What the page's security policy allows. */
  readonly sources: string;
  readonly head: string;
  readonly body: string;
}

export async function publishedPage(edition: Edition, { sources, head, body }: Parts): Promise<string> {
  const { title, icon, cover } = edition;
  // A link that is shared shows these.
  const about = await html`<meta property="og:title" content="${title}">
<meta name="description" content="${cover?.description ?? title}">`;
  // With no "<" in it, no name or description can end the element.
  const json = JSON.stringify(edition).replaceAll("<", "\\u003c");
  const written = `<script type="application/json" id="${EDITION_ID}">${json}</script>`;
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; ${sources}`;
  return pageOf(
    title,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">\n${about}\n${written}\n${head}`,
    body,
    icon,
  );
}

/** What an earlier output says of itself. */
export interface Imprint {
  readonly id: string;
  /** Nothing for all of Turnlog. */
  readonly packId: string | undefined;
}

/** Nothing unless `turnlog publish` wrote this page. */
export function imprintOf(page: string): Imprint | undefined {
  let edition: unknown;
  try {
    edition = JSON.parse(EDITION.exec(page)?.[1] ?? "");
  } catch {
    return undefined;
  }
  if (!isObject(edition) || typeof edition.id !== "string") return undefined;
  const pack: unknown = edition.cover && Array.isArray(edition.packs) ? edition.packs[0] : undefined;
  return { id: edition.id, packId: isObject(pack) ? String(pack.id) : undefined };
}
