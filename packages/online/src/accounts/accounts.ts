/** Accounts and their sessions, in one stream, so that no name is given out twice. It sees only hashes. */
import { type EventOf, shape, whole } from "@turnlog/core";
import * as Type from "typebox";
import { ACCOUNT_NAME_LIMIT, DELETED_NAME, SHORTEST_PASSWORD } from "../protocol/protocol.ts";
import { Rejection } from "../protocol/rejection.ts";
import { eventGuard, type Fold } from "../streams/fold.ts";
import { botName, looksOf, nameKey, protocolNameOf, tidyName } from "./names.ts";

export const SESSION_SECONDS = 30 * 24 * 60 * 60;
/** One more ends the account's oldest. */
const MOST_SESSIONS = 20;
const LONGEST_PASSWORD = 200;
/** Characters that show nothing or move others, and heaps of accents that would cover the lines around. */
const DECEPTIVE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]|\p{M}{4}/u;

const text = Type.String();

const schemas = {
  AccountCreated: shape({ name: text, passwordHash: text }),
  /** This and the next end all of the account's sessions. */
  PasswordChanged: shape({ name: text, passwordHash: text }),
  AccountDisabled: shape({ name: text }),
  AccountEnabled: shape({ name: text }),
  /** Its name stays taken, so that nobody inherits its matches. */
  AccountDeleted: shape({ name: text }),
  SessionStarted: shape({ name: text, tokenHash: text, expiresAt: whole(0) }),
  SessionEnded: shape({ name: text, tokenHash: text }),
};

export type AccountEvent = EventOf<typeof schemas>;

export interface Account {
  readonly name: string;
  readonly createdAt: number;
  passwordHash: string;
  disabled: boolean;
  deleted: boolean;
  /** Oldest first. */
  readonly tokenHashes: Set<string>;
}

export interface Accounts {
  /** By `nameKey`. */
  readonly byName: Map<string, Account>;
  /** A name, by each of its `looksOf`. */
  readonly looks: Map<string, string>;
  /** By the hash of the token. */
  readonly sessions: Map<string, { readonly account: Account; readonly expiresAt: number }>;
}

export const accountsFold: Fold<Accounts, AccountEvent> = {
  snapshots: { version: 1, every: 500 },
  initial: () => ({ byName: new Map(), looks: new Map(), sessions: new Map() }),
  isEvent: eventGuard(schemas),
  evolve(accounts, event, at) {
    const account = findAccount(accounts, event.data.name);
    if (event.type === "AccountCreated") {
      const created = {
        ...event.data,
        createdAt: at,
        disabled: false,
        deleted: false,
        tokenHashes: new Set<string>(),
      };
      accounts.byName.set(nameKey(created.name), created);
      for (const look of looksOf(created.name)) accounts.looks.set(look, created.name);
    } else if (account) {
      change(accounts, account, event);
    }
    return accounts;
  },
};

function change({ sessions }: Accounts, account: Account, { type, data }: AccountEvent): void {
  const end = (tokenHashes: readonly string[]): void => {
    for (const tokenHash of tokenHashes) {
      sessions.delete(tokenHash);
      account.tokenHashes.delete(tokenHash);
    }
  };
  switch (type) {
    case "PasswordChanged":
      account.passwordHash = data.passwordHash;
      end([...account.tokenHashes]);
      break;
    case "AccountDisabled":
    case "AccountEnabled":
      account.disabled = type === "AccountDisabled";
      end([...account.tokenHashes]);
      break;
    case "AccountDeleted":
      Object.assign(account, { deleted: true, passwordHash: "" });
      end([...account.tokenHashes]);
      break;
    case "SessionStarted":
      sessions.set(data.tokenHash, { account, expiresAt: data.expiresAt });
      end([...account.tokenHashes.add(data.tokenHash)].slice(0, -MOST_SESSIONS));
      break;
    case "SessionEnded":
      end([data.tokenHash]);
  }
}

export function findAccount({ byName }: Accounts, name: string): Account | undefined {
  return byName.get(nameKey(name));
}

/** For a name that somebody has typed. A disabled account has a profile, but cannot be played. */
export function accountCalled(accounts: Accounts, typed: string, purpose: "to see" | "to play"): Account {
  const account = findLiveAccount(accounts, typed);
  if (account && (purpose === "to see" || !account.disabled)) return account;
  throw new Rejection("not-found", "Nobody here has that name.");
}

/** Unless it has been deleted. */
export function findLiveAccount(accounts: Accounts, name: string): Account | undefined {
  const account = findAccount(accounts, name);
  return account?.deleted ? undefined : account;
}

export function accountOfSession(
  { sessions }: Accounts,
  tokenHash: string,
  now: number,
): Account | undefined {
  const session = sessions.get(tokenHash);
  return session && now < session.expiresAt ? session.account : undefined;
}

/** The name as a new account would have it, on a site that has these bots. */
export function freeName(accounts: Accounts, wanted: string, bots: readonly string[]): string {
  const name = tidyName(wanted);
  if (name === "" || [...name].length > ACCOUNT_NAME_LIMIT) {
    throw new Rejection("bad-name", `A name must have 1 to ${ACCOUNT_NAME_LIMIT} characters.`);
  }
  if (DECEPTIVE.test(name))
    throw new Rejection("bad-name", "A name cannot hold control or invisible characters.");
  if (findLiveAccount(accounts, name)) throw new Rejection("name-taken", `The name ${name} is taken.`);
  const looks = looksOf(name);
  const twin = looks.map((look) => accounts.looks.get(look)).find((each) => each !== undefined);
  const isRetired = [name, twin].some((each) => each !== undefined && findAccount(accounts, each)?.deleted);
  if (isRetired || looksOf(DELETED_NAME).some((look) => looks.includes(look)))
    throw new Rejection("name-taken", "That name cannot be had.");
  if (twin !== undefined)
    throw new Rejection("name-taken", `That name looks too much like ${twin}, which is taken.`);
  if (
    [botName(), ...bots.map(botName), ...bots.map(protocolNameOf)]
      .flatMap(looksOf)
      .some((look) => looks.includes(look))
  )
    throw new Rejection("name-taken", "That name is kept for the site's bots.");
  return name;
}

export function assertFitPassword(password: string): void {
  const { length } = [...password];
  if (length >= SHORTEST_PASSWORD && length <= LONGEST_PASSWORD) return;
  throw new Rejection(
    "bad-password",
    `A password must have ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters.`,
  );
}

export function wrongPassword(): Rejection {
  return new Rejection("wrong-password", "That name and password do not match.");
}

/** Checking a password takes a while, so the account may have got another since `passwordHash` was matched. */
export function assertMayEnter(account: Account, passwordHash: string): void {
  if (account.passwordHash !== passwordHash) throw wrongPassword();
  if (account.disabled) throw new Rejection("disabled", "The host has disabled this account.");
}

export function sessionStarted(name: string, tokenHash: string, now: number): AccountEvent {
  return { type: "SessionStarted", data: { name, tokenHash, expiresAt: now + 1000 * SESSION_SECONDS } };
}
