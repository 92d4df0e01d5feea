import { bodyOf } from "@turnlog/http";
import {
  findAccount,
  type Ladder,
  ladderEntryOf,
  ladderOf,
  type Me,
  nameKey,
  Rejection,
  type SignedIn,
} from "@turnlog/online";
import { type Context, Hono } from "hono";
import { matchesOf } from "../listing.ts";
import { hashToken } from "../passwords.ts";
import { changePassword, signIn, signOut, signUp } from "../sessions.ts";
import type { Site } from "../site.ts";
import { type Caller, keepToken, sessionOf } from "./caller.ts";
import type { RateLimits } from "./limits.ts";
import { REQUESTS } from "./requests.ts";

export function accountRoutes(site: Site, limits: RateLimits): Hono<Caller> {
  const welcome = (context: Context<Caller>, signedIn: SignedIn, status: 200 | 201): Response => {
    keepToken(context, signedIn.token, site.settings);
    return context.json(signedIn, status);
  };

  /**
   * Tries count by name and address together, so that a stranger cannot lock somebody out. Only those that fail count
   * against the whole address.
   */
  async function tryPassword(
    context: Context<Caller>,
    name: string,
    attempt: () => Promise<SignedIn>,
  ): Promise<SignedIn> {
    const address = context.get("address");
    const guesser = `${address} ${hashToken(nameKey(name))}`;
    await limits.count("sign-ins", address);
    await limits.count("sign-ins", guesser);
    await limits.count("wrong passwords", guesser);
    const signedIn = await attempt();
    await limits.reset("wrong passwords", guesser);
    await limits.uncount("sign-ins", address);
    return signedIn;
  }

  return new Hono<Caller>()
    .post("/accounts", async (context) => {
      const credentials = await bodyOf(context, REQUESTS.credentials);
      await limits.count("sign-ups", context.get("address"));
      const signedIn = await signUp(site, credentials).catch(async (error: unknown) => {
        // A class that picks names which are taken must not use its sign-ups up. A guess at the invitation counts.
        const isSlip = error instanceof Rejection && error.code !== "wrong-invite";
        if (isSlip) await limits.uncount("sign-ups", context.get("address"));
        throw error;
      });
      return welcome(context, signedIn, 201);
    })
    .post("/sessions", async (context) => {
      const credentials = await bodyOf(context, REQUESTS.credentials);
      return welcome(
        context,
        await tryPassword(context, credentials.name, () => signIn(site, credentials)),
        201,
      );
    })
    .delete("/sessions", async (context) => {
      const session = context.get("session");
      if (session) await signOut(site, session);
      keepToken(context, undefined, site.settings);
      return context.body(null, 204);
    })
    .put("/password", async (context) => {
      const { name } = sessionOf(context);
      const change = await bodyOf(context, REQUESTS.password);
      return welcome(
        context,
        await tryPassword(context, name, () => changePassword(site, name, change)),
        200,
      );
    })
    .get("/me", async (context) => {
      const name = context.get("session")?.name;
      if (name === undefined) return context.json({ account: null, matches: [] } satisfies Me);
      await site.referee.closeFinished();
      const account = ladderEntryOf(await site.lobby.current(), name);
      return context.json({ account, matches: await matchesOf(site, name) } satisfies Me);
    })
    .get("/ladder", async (context) => {
      await site.referee.closeFinished();
      const accounts = await site.accounts.current();
      const players = ladderOf(await site.lobby.current()).filter(
        ({ name }) => !findAccount(accounts, name)?.disabled,
      );
      return context.json({ players } satisfies Ladder);
    });
}
