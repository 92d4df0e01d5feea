/** Who may ask what. Any page that the user visits can send requests to a local port, so none is trusted. */
import { timingSafeEqual } from "node:crypto";
import { hostname, networkInterfaces } from "node:os";
import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { Rejection } from "./rejection.ts";

export interface Access {
  /** The host that the server listens on. */
  readonly host: string;
  readonly token: string;
}

export interface Guarded {
  Variables: { writable: boolean };
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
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
    const writable = showsToken(context, token, `turnlog-${asked.port}`);
    const reads = context.req.method === "GET" || context.req.method === "HEAD";
    if (!writable && !(reads && isLoopback(host))) {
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

/** The address's token becomes a cookie, so that other tabs work too and copied links hold no secret. */
function showsToken(context: Context, token: string, cookie: string): boolean {
  const matches = (given = ""): boolean =>
    Buffer.byteLength(given) === token.length && timingSafeEqual(Buffer.from(given), Buffer.from(token));
  if (!matches(context.req.query("token"))) return matches(getCookie(context, cookie));
  setCookie(context, cookie, token, { httpOnly: true, sameSite: "Strict" });
  return true;
}
