/** A plain file host on this machine, for the tests and the benchmark. Like GitHub Pages it gzips, and lets browsers cache. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".txt": "text/plain",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export interface FileHost {
  readonly origin: string;
  /** Every answer so far, with the size of its body as it was sent. */
  readonly sent: readonly { readonly path: string; readonly status: number; readonly bytes: number }[];
  close(): void;
}

export async function hostFolder(folder: string): Promise<FileHost> {
  const sent: FileHost["sent"][number][] = [];
  const server = createServer(async ({ url = "/" }, response) => {
    const path = new URL(url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = await readFile(join(folder, path)).catch(() => undefined);
    const isPacked = extname(path) !== ".png";
    const body = isPacked ? gzipSync(file ?? "") : (file ?? "");
    response.writeHead(file ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Cache-Control": "max-age=600",
      ...(isPacked && { "Content-Encoding": "gzip" }),
    });
    sent.push({ path, status: response.statusCode, bytes: body.length });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The host has no port.");
  return {
    origin: `http://127.0.0.1:${address.port}`,
    sent,
    close: () => server.close().closeAllConnections(),
  };
}
