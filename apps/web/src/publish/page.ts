import { toBase64 } from "@exodus/bytes/base64.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { html, raw } from "hono/html";

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="9" fill="#5b4be0"/><path d="M8 10h4M8 16h4M8 22h4" stroke="#ffd166" stroke-width="3" stroke-linecap="round"/><path d="M17 9.5v13l9-6.5z" fill="#fff"/></svg>';

/** Sprites are data URIs shown as images, where a browser runs none of an SVG's scripts. */
export const BASE_POLICY = "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'";

/** How a security policy names an inline script or style. */
export function hashOf(source: string): string {
  return `'sha256-${toBase64(sha256(utf8ToBytes(source)))}'`;
}

/** The document around the viewer. `head` and `body` are trusted HTML, and `title` is any text. */
export async function pageOf(
  title: string,
  head: string,
  body: string,
  icon = `data:image/svg+xml,${encodeURIComponent(ICON)}`,
): Promise<string> {
  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${raw(head)}
<title>${title}</title>
<link rel="icon" href="${icon}">
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<div id="app"></div>
${raw(body)}
</body>
</html>
`;
  return page.toString();
}
