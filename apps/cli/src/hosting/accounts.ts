import { listAccounts, resetPassword, setDisabled } from "@turnlog/server";
import type { Cli } from "../context/cli.ts";

export async function list(options: { json?: true }, cli: Cli): Promise<void> {
  const { terminal } = cli;
  const { store } = await cli.saves();
  const accounts = await listAccounts(store);
  if (options.json) return terminal.json({ accounts });
  if (accounts.length === 0) return terminal.say(`Nobody has signed up in ${store.location}.`);
  terminal.table(
    ["Name", "Signed up", "Status"],
    accounts.map(({ name, createdAt, disabled }) => [
      name,
      createdAt.slice(0, 10),
      disabled ? "disabled" : "",
    ]),
  );
}

export async function reset(typed: string, cli: Cli): Promise<void> {
  const { name, password } = await resetPassword((await cli.saves()).store, typed);
  cli.terminal.say(`${name} is signed out everywhere, and the new password is: ${password}`);
}

export async function disable(typed: string, cli: Cli): Promise<void> {
  const name = await setDisabled((await cli.saves()).store, typed, true);
  cli.terminal.say(`${name} is disabled: signed out everywhere, and off the ladder.`);
  cli.terminal.say(`To undo it: ${cli.terminal.command("accounts", "enable", name)}`);
}

export async function enable(typed: string, cli: Cli): Promise<void> {
  cli.terminal.say(`${await setDisabled((await cli.saves()).store, typed, false)} can sign in again.`);
}
