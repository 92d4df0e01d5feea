/** What a host does to accounts, straight on the store. Running servers notice at once. */
import { randomBytes } from "node:crypto";
import { TurnlogError } from "@turnlog/core";
import { type AccountEvent, findLiveAccount } from "@turnlog/online";
import type { EventStore } from "@turnlog/store";
import { accountStreamIn } from "../state/site-state.ts";
import { hashPassword, USUAL_PASSWORD_COST } from "./passwords.ts";

export interface AccountListing {
  readonly name: string;
  readonly createdAt: string;
  readonly disabled: boolean;
}

export async function listAccounts(store: EventStore): Promise<AccountListing[]> {
  const { byName } = await accountStreamIn(store).current();
  return [...byName.values()]
    .filter(({ deleted }) => !deleted)
    .map(({ name, createdAt, disabled }) => ({
      name,
      createdAt: new Date(createdAt).toISOString(),
      disabled,
    }));
}

/** Gives the account a random password. */
export async function resetPassword(
  store: EventStore,
  typed: string,
): Promise<{ name: string; password: string }> {
  const password = randomBytes(8)
    .toString("hex")
    .replace(/(.{4})(?!$)/g, "$1-");
  const passwordHash = await hashPassword(password, USUAL_PASSWORD_COST);
  const name = await change(store, typed, (name) => ({
    type: "PasswordChanged",
    data: { name, passwordHash },
  }));
  return { name, password };
}

/** Returns the name as the account spells it. */
export function setDisabled(store: EventStore, typed: string, disabled: boolean): Promise<string> {
  return change(store, typed, (name) => ({
    type: disabled ? "AccountDisabled" : "AccountEnabled",
    data: { name },
  }));
}

async function change(
  store: EventStore,
  typed: string,
  eventFor: (name: string) => AccountEvent,
): Promise<string> {
  const accounts = accountStreamIn(store);
  const account = findLiveAccount(await accounts.current(), typed);
  if (account === undefined) {
    throw new TurnlogError(`There is no account called "${typed}" in ${store.location}.`, {
      nextStep: "See them all with `turnlog accounts list`.",
    });
  }
  await accounts.commit(() => [eventFor(account.name)]);
  return account.name;
}
