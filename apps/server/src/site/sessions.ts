/** Signing up, in and out. Each way in gives a new session. */
import {
  type Account,
  type AccountEvent,
  type Accounts,
  accountOfSession,
  assertFitPassword,
  assertMayEnter,
  type Credentials,
  findLiveAccount,
  freeName,
  type PasswordChange,
  Rejection,
  rulesOf,
  type SignedIn,
  sessionStarted,
  wrongPassword,
} from "@turnlog/online";
import { hashPassword, hashToken, isPassword, isSameSecret, newToken } from "./passwords.ts";
import type { Site } from "./site.ts";

export interface AccountSession {
  readonly name: string;
  readonly tokenHash: string;
}

export async function findSession(
  { accounts }: Site,
  tokenHash: string,
): Promise<AccountSession | undefined> {
  const account = accountOfSession(await accounts.current(), tokenHash, Date.now());
  return account && { name: account.name, tokenHash };
}

export async function signUp(
  site: Site,
  { name: wanted, password, invite = "" }: Credentials,
): Promise<SignedIn> {
  const { settings } = site;
  if (settings.invite !== undefined && !isSameSecret(invite.trim(), settings.invite)) {
    throw new Rejection("wrong-invite", "This site needs the right invitation code. Ask its host for it.");
  }
  const { bots } = rulesOf(settings.game).teams;
  const name = freeName(await site.accounts.current(), wanted, bots);
  assertFitPassword(password);
  const passwordHash = await hashPassword(password, settings.passwordCost);
  return startSession(site, name, (accounts) => [
    { type: "AccountCreated", data: { name: freeName(accounts, name, bots), passwordHash } },
  ]);
}

export async function signIn(site: Site, { name, password }: Credentials): Promise<SignedIn> {
  const { account, assertStill } = await authenticate(site, name, password);
  return startSession(site, account.name, () => {
    assertStill();
    return [];
  });
}

export async function changePassword(site: Site, name: string, change: PasswordChange): Promise<SignedIn> {
  assertFitPassword(change.newPassword);
  const { assertStill } = await authenticate(site, name, change.password);
  const passwordHash = await hashPassword(change.newPassword, site.settings.passwordCost);
  return startSession(site, name, () => {
    assertStill();
    return [{ type: "PasswordChanged", data: { name, passwordHash } }];
  });
}

export async function deleteAccount(site: Site, name: string, password: string): Promise<void> {
  const { assertStill } = await authenticate(site, name, password);
  await site.accounts.commit(() => {
    assertStill();
    return [{ type: "AccountDeleted", data: { name } }];
  });
}

export async function signOut({ accounts }: Site, session: AccountSession): Promise<void> {
  await accounts.commit(({ sessions }) =>
    sessions.has(session.tokenHash) ? [{ type: "SessionEnded", data: session }] : [],
  );
}

/** Names are public, so it does no harm that an unknown one is refused sooner. */
async function authenticate(
  site: Site,
  name: string,
  password: string,
): Promise<{ account: Account; assertStill(): void }> {
  const account = findLiveAccount(await site.accounts.current(), name);
  if (account === undefined) throw wrongPassword();
  const { passwordHash } = account;
  if (!(await isPassword(password, passwordHash))) throw wrongPassword();
  return { account, assertStill: () => assertMayEnter(account, passwordHash) };
}

async function startSession(
  site: Site,
  name: string,
  before: (accounts: Accounts) => AccountEvent[],
): Promise<SignedIn> {
  const token = newToken();
  await site.accounts.commit((accounts, now) => [
    ...before(accounts),
    sessionStarted(name, hashToken(token), now),
  ]);
  return { token, name };
}
