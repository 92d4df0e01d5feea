/** Who a request is from. */
import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import { Rejection, SESSION_SECONDS } from "@turnlog/online";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { expandIPv6 } from "hono/utils/ipaddr";
import { hashToken } from "../site/passwords.ts";
import { type AccountSession, findSession } from "../site/sessions.ts";
import type { Settings, Site } from "../site/site.ts";

export interface Caller {
  Bindings: HttpBindings;
  Variables: {
    address: string;
    /** Whose limits the request counts against: its account's, or with none its address's. */
    spender: string;
    session: AccountSession | undefined;
    /** The names of the request's cookies that hold a session of this site. */
    cookies: readonly string[];
  };
}

/**
 * How the name of a session's cookie starts. A browser keeps one set of cookies for all of a host's ports, so with one
 * name for them all, two sites would overwrite each other's.
 */
const COOKIE = "turnlog-session";
/** More than a browser keeps for one host. */
const MOST_COOKIES = 200;

export function addressOf({ headers, socket }: IncomingMessage, { behindProxy }: Settings): string {
  // The proxy adds the last entry. Any before it are the client's own word.
  const forwarded = behindProxy
    ? headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim()
    : undefined;
  const address = (forwarded || (socket.remoteAddress ?? "")).replace(/^::ffff:(?=\d+\.)/i, "");
  // One household has all the addresses that share the first 64 bits.
  return isIPv6(address) ? expandIPv6(address).split(":").slice(0, 4).join(":") : address;
}

/** Finds the request's session among those that this server has heard of so far. */
export async function identify(context: Context<Caller>, site: Site): Promise<void> {
  const bearer = /^Bearer +(\S+)$/i.exec(context.req.header("Authorization") ?? "")?.[1];
  const cookies = Object.entries(getCookie(context)).filter(([name]) => name.startsWith(COOKIE));
  const own = new Map<string, AccountSession>();
  for (const [name, token] of cookies.slice(-MOST_COOKIES)) {
    const session = await findSession(site, hashToken(token));
    if (session) own.set(name, session);
  }
  const session =
    bearer === undefined ? [...own.values()].at(-1) : await findSession(site, hashToken(bearer));
  context.set("session", session);
  context.set("cookies", [...own.keys()]);
  context.set("spender", session ? `account ${session.name}` : `address ${context.get("address")}`);
}

export function sessionOf(context: Context<Caller>): AccountSession {
  const session = context.get("session");
  if (session === undefined) throw new Rejection("signed-out", "Sign in first.");
  return session;
}

/** Removes this site's cookies, and with a token sets a new one. */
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
  for (const name of context.get("cookies")) deleteCookie(context, name, options);
  if (token === undefined) return;
  setCookie(context, `${COOKIE}-${randomBytes(4).toString("hex")}`, token, {
    ...options,
    maxAge: SESSION_SECONDS,
  });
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
