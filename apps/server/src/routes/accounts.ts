import { bodyOf } from "@turnlog/http";
import { nameKey, Rejection, type SignedIn } from "@turnlog/online";
import { type Context, Hono } from "hono";
import { hashToken } from "../site/passwords.ts";
import { withdrawFromAll } from "../site/play.ts";
import { changePassword, deleteAccount, signIn, signOut, signUp } from "../site/sessions.ts";
import type { Site } from "../site/site.ts";
import { addressOf, type Caller, keepToken, sessionOf } from "./caller.ts";
import { API_HEADERS } from "./headers.ts";
import type { RateLimits } from "./limits.ts";
import { REQUESTS } from "./requests.ts";

export function accountRoutes(site: Site, limits: RateLimits): Hono<Caller> {
  const welcome = (context: Context<Caller>, signedIn: SignedIn, status: 200 | 201): Response => {
    keepToken(context, signedIn.token, site.settings);
    return context.json(signedIn, status);
  };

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
        await tryPassword(limits, context.get("address"), credentials.name, () => signIn(site, credentials)),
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
        await tryPassword(limits, context.get("address"), name, () => changePassword(site, name, change)),
        200,
      );
    })
    .delete("/accounts", async (context) => {
      const { name } = sessionOf(context);
      const { password } = await bodyOf(context, REQUESTS.deletion);
      await tryPassword(limits, context.get("address"), name, () => deleteAccount(site, name, password));
      await withdrawFromAll(site, name);
      keepToken(context, undefined, site.settings);
      return context.body(null, 204);
    });
}

/** Where Showdown's clients send a password. The assertion that they get is a session's token, or else the reason for none. */
export function assertionRoute(site: Site, limits: RateLimits): Hono<Caller> {
  return new Hono<Caller>().post("/", async (context) => {
    const form = new URLSearchParams(await context.req.text());
    const credentials = { name: form.get("name") ?? "", password: form.get("pass") ?? "" };
    await site.follower.catchUp();
    const address = addressOf(context.env.incoming, site.settings);
    const answer = await tryPassword(limits, address, credentials.name, () => signIn(site, credentials)).then(
      ({ token }) => ({ actionsuccess: true, assertion: token }),
      (error: unknown) => {
        if (!(error instanceof Rejection)) throw error;
        return { actionsuccess: false, assertion: `;;${error.message.replaceAll(",", "")}` };
      },
    );
    return context.text(`]${JSON.stringify(answer)}`, 200, API_HEADERS);
  });
}

/**
 * Tries count by name and address together, so that a stranger cannot lock somebody out. Only those that fail count
 * against the whole address.
 */
async function tryPassword<Result>(
  limits: RateLimits,
  address: string,
  name: string,
  attempt: () => Promise<Result>,
): Promise<Result> {
  const guesser = `${address} ${hashToken(nameKey(name))}`;
  await limits.count("sign-ins", address);
  await limits.count("sign-ins", guesser);
  await limits.count("wrong passwords", guesser);
  const result = await attempt();
  await limits.reset("wrong passwords", guesser);
  await limits.uncount("sign-ins", address);
  return result;
}
