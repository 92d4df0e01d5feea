import { commandChoice } from "@turnlog/core";
import { type Credentials, SHORTEST_PASSWORD, type SignedIn } from "@turnlog/online/protocol";
import type { Visit } from "./visit.ts";

type Way = "signIn" | "signUp";

/** Null for somebody who only wants to watch. */
export async function signIn(visit: Visit): Promise<SignedIn | null | "exit"> {
  for (;;) {
    const way = await visit.menu<Way | null>("Who is playing?", [
      commandChoice("Sign in", "signIn"),
      commandChoice("Sign up", "signUp"),
      commandChoice("Just watch", null),
    ]);
    if (way === null || way === "exit") return way;
    const credentials = await askCredentials(visit, way);
    if (credentials === undefined) return "exit";
    const account = await visit.attempt(() => visit.client[way](credentials));
    if (account) return account;
  }
}

/** These answers are taken as typed, since `exit` or `help` could be somebody's name. */
async function askCredentials(visit: Visit, way: Way): Promise<Credentials | undefined> {
  const name = (await askText(visit, "Your name?"))?.trim();
  if (name === undefined) return undefined;
  const password = await (way === "signUp" ? askNewPassword(visit) : askText(visit, "Your password?", true));
  if (password === undefined) return undefined;
  if (way === "signIn" || !visit.info.needsInvite) return { name, password };
  const invite = (await askText(visit, "Your invitation code?"))?.trim();
  return invite === undefined ? undefined : { name, password, invite };
}

/** A person cannot see what they type, so they type it twice. */
async function askNewPassword(visit: Visit): Promise<string | undefined> {
  for (;;) {
    const password = await askText(visit, `A password, of ${SHORTEST_PASSWORD} characters or more?`, true);
    if (password === undefined || visit.isScripted) return password;
    const again = await askText(visit, "The same again?", true);
    if (again === undefined || again === password) return again;
    visit.terminal.say("Those two differ.", "warning");
  }
}

function askText(
  { terminal, answers }: Visit,
  question: string,
  secret = false,
): Promise<string | undefined> {
  const show = (): void => terminal.say(secret ? `${question} It stays hidden.` : question, "strong");
  show();
  return answers.next({ secret, askAgain: show });
}
