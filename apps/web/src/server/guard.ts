/** Who may ask what. Any page that the user visits can send requests to a local port, so none is trusted. */

import { createHash, timingSafeEqual } from "node:crypto";
import { hostname, networkInterfaces } from "node:os";
import { asksForWebSocket, isLoopback } from "@turnlog/http";
import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { Rejection } from "../wire/rejection.ts";

const VIEWER_FILES = /^\/(viewer\.css|viewer(\/[\w-]+)?\.js)?$/;

export interface Access {
  /** The host that the server listens on. */
  readonly host: string;
  readonly token: string;
}

export interface Guarded {
  Variables: { writable: boolean };
}

export function guard({ host, token }: Access): MiddlewareHandler<Guarded> {
  return async (context, next) => {
    const asked = URL.parse(`http://${context.req.header("Host")}`);
    // A name that merely resolves to this machine is how DNS rebinding gets in.
    if (!asked || !isOwnName(asked.hostname, host)) {
      throw new Rejection(
        403,
        "This server does not answer to that host name.",
        "Use the address that it printed.",
      );
    }
    const origin = context.req.header("Origin");
    if (origin !== undefined && origin !== asked.origin) {
      throw new Rejection(403, "This server answers only its own pages.");
    }
    const credential = credentialOf(context, token, `turnlog-${asked.port}`);
    const writable = credential === "token";
    const reads = context.req.method === "GET" || context.req.method === "HEAD";
    const mayRead = isLoopback(host) || (credential === "pass" && VIEWER_FILES.test(context.req.path));
    if (!writable && !(reads && mayRead)) {
      throw new Rejection(
        401,
        "That needs the token from the server's start-up address.",
        "Open the whole address that the terminal printed.",
      );
    }
    context.set("writable", writable);
    await next();
  };
}

function isOwnName(name: string, host: string): boolean {
  if (isLoopback(name)) return true;
  if (isLoopback(host)) return false;
  const addresses = Object.values(networkInterfaces()).flatMap((all = []) =>
    all.map(({ address }) => address),
  );
  return [host, hostname(), `${hostname()}.local`, ...addresses].some(
    (own) => own.toLowerCase() === name.replace(/^\[|\]$/g, ""),
  );
}

/**
 * A token in the address is answered with a cookie. A program gets the token itself in it. A browser must not,
 * since it would send that to every port of this host: it gets a pass that only loads the viewer's own files.
 */
function credentialOf(context: Context, token: string, cookie: string): "token" | "pass" | undefined {
  const pass = createHash("sha256").update(token).digest("hex");
  if (matches(context.req.header("Authorization"), `Bearer ${token}`)) return "token";
  if (matches(context.req.query("token"), token)) {
    setCookie(context, cookie, isBrowser(context) ? pass : token, { httpOnly: true, sameSite: "Strict" });
    return "token";
  }
  if (matches(getCookie(context, cookie), token)) return "token";
  return matches(getCookie(context, cookie), pass) ? "pass" : undefined;
}

/** A browser shows the token in an address only to open a page or a WebSocket. */
function isBrowser({ req }: Context): boolean {
  return /text\/html/.test(req.header("Accept") ?? "") || asksForWebSocket(req.header("Upgrade"));
}

function matches(given: string | undefined, secret: string): boolean {
  const bytes = Buffer.from(given ?? "");
  return bytes.length === secret.length && timingSafeEqual(bytes, Buffer.from(secret));
}
