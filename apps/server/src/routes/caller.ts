/** Who a request is from. */
import { isIPv6 } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import { Rejection, SESSION_SECONDS } from "@turnlog/online";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { expandIPv6 } from "hono/utils/ipaddr";
import type { AccountSession } from "../sessions.ts";
import type { Settings } from "../site.ts";

export interface Caller {
  Bindings: HttpBindings;
  Variables: { address: string; session: AccountSession | undefined };
}

const COOKIE = "turnlog-session";

export function addressOf(context: Context<Caller>, { behindProxy }: Settings): string {
  // The proxy adds the last entry. Any before it are the client's own word.
  const forwarded = behindProxy
    ? context.req.header("X-Forwarded-For")?.split(",").at(-1)?.trim()
    : undefined;
  const address = (forwarded || (context.env.incoming.socket.remoteAddress ?? "")).replace(
    /^::ffff:(?=\d+\.)/i,
    "",
  );
  // One household has all the addresses that share the first 64 bits.
  return isIPv6(address) ? expandIPv6(address).split(":").slice(0, 4).join(":") : address;
}

export function tokenOf(context: Context<Caller>): string | undefined {
  const authorization = context.req.header("Authorization");
  return /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1] ?? getCookie(context, COOKIE);
}

export function sessionOf(context: Context<Caller>): AccountSession {
  const session = context.get("session");
  if (session === undefined) throw new Rejection("signed-out", "Sign in first.");
  return session;
}

/** Sets the session's cookie, or with no token removes it. */
export function keepToken(
  context: Context<Caller>,
  token: string | undefined,
  { publicUrl }: Settings,
): void {
  const options = {
    path: "/",
    httpOnly: true,
    sameSite: "Strict",
    secure: publicUrl?.protocol === "https:",
  } as const;
  if (token === undefined) deleteCookie(context, COOKIE, options);
  else setCookie(context, COOKIE, token, { ...options, maxAge: SESSION_SECONDS });
}

/** A browser names the page that a write comes from. Another site's page must not act with a visitor's cookie. */
export function assertOwnOrigin(context: Context<Caller>, { publicUrl }: Settings): void {
  const origin = context.req.header("Origin");
  if (origin === undefined || origin === publicUrl?.origin) return;
  if (URL.canParse(origin) && new URL(origin).host === context.req.header("Host")) return;
  throw new Rejection(
    "wrong-origin",
    "Only this site's own page can do that. Behind a proxy, the host must give --public-url.",
  );
}
