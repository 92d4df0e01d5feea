/** The files of a hosted site's page. Its server knows no page, and asks for each by its path. */
import { matchFragment } from "@turnlog/online-client";
import { html } from "hono/html";
import { readAsset } from "../assets.ts";
import { pageOf } from "../publish/page.ts";
import { CALLS_ID, EMBEDDED_LOG_ID } from "../wire/protocol.ts";

const ASSETS = ["site.js", "site.css", "viewer.js"] as const;

interface PageFile {
  readonly type: string;
  readonly body: string;
}

export async function sitePage(path: string, site: string): Promise<PageFile | undefined> {
  const asset = ASSETS.find((name) => path === `/${name}`);
  if (asset) return fileOf(asset.endsWith(".js") ? "javascript" : "css", await readAsset(asset));
  if (path === "/") {
    const head = '<link rel="stylesheet" href="site.css">';
    return fileOf("html", await pageOf(site, head, '<script src="site.js"></script>'));
  }
  const id = /^\/replay\/([\w-]+)$/.exec(path)?.[1];
  return id === undefined ? undefined : fileOf("html", await replayPage(id, site));
}

/** A page of its own, so that only those who ask for a replay load the viewer and the games. */
async function replayPage(id: string, site: string): Promise<string> {
  const head = await html`<link rel="stylesheet" href="../site.css">
<link id="${EMBEDDED_LOG_ID}" rel="alternate" href="../api/matches/${id}/log" data-title="Replay" data-site="${site}" data-back="../${matchFragment(id)}">`;
  const scripts = '<script src="../viewer.js"></script><script src="../site.js"></script>';
  return pageOf(`Replay - ${site}`, head, `<div id="${CALLS_ID}"></div>${scripts}`);
}

function fileOf(type: string, body: string): PageFile {
  return { type: `text/${type}; charset=utf-8`, body };
}
