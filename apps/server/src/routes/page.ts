import { Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import type { Settings } from "../site/site.ts";

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
    "worker-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-cache",
};

export function pageRoutes({ page, title }: Settings): Hono {
  return new Hono().get("*", compress(), etag(), async (context) => {
    const file = await page?.(context.req.path, title);
    return file
      ? context.body(file.body, 200, { ...HEADERS, "Content-Type": file.type })
      : context.notFound();
  });
}
