import { type Command, InvalidArgumentError } from "commander";
import type { Cli } from "../context/cli.ts";
import type { SiteOptions } from "../hosting/serve.ts";
import { examples, nonEmpty, packOption, wholeNumber } from "./usage.ts";

const WEEK_SECONDS = 7 * 24 * 60 * 60;

export function addServeCommand(program: Command, cli: Cli): void {
  const seconds = wholeNumber(1, WEEK_SECONDS);
  program
    .command("serve")
    .description("host a site where people battle each other")
    .addOption(packOption())
    .option("--format <id...>", "the formats to offer, the usual one first (default: all of the pack's)")
    .option("--port <port>", "the port to listen on (default: 8877, or a free one)", wholeNumber(0, 65535))
    .option("--host <host>", "the address to listen on (default: this machine only)", nonEmpty)
    .option("--public-url <url>", "the address that players use, if a proxy is in between", siteUrl)
    .option("--behind-proxy", "take each client's address from the proxy's X-Forwarded-For")
    .option("--turn-seconds <n>", "the time for each choice (default: 120)", seconds)
    .option("--open-seconds <n>", "how long a match waits for somebody to join (default: 900)", seconds)
    .option("--invite <code>", "let only those who know this code sign up (or TURNLOG_INVITE)", nonEmpty)
    .option("--guests", "let bots on this machine play through Showdown's protocol with no account")
    .option("--no-rate-limits", "turn off rate limits, as for a load test or a proxy with its own")
    .addHelpText(
      "after",
      examples(
        cli,
        ["serve", "Try it out on this machine"],
        ["serve --host 0.0.0.0 --pack my-region --invite lantern", "Host your own game for a club"],
        ["serve --pack national-dex --format gen9ou gen9randombattle", "Offer two of a pack's formats"],
        ["serve --public-url https://play.example.org --behind-proxy", "Run behind a reverse proxy"],
      ),
    )
    .action(async (options: SiteOptions) => (await import("../hosting/serve.ts")).serveSite(options, cli));
}

export function addAccountsCommand(program: Command, cli: Cli): void {
  const load = (): Promise<typeof import("../hosting/accounts.ts")> => import("../hosting/accounts.ts");
  const accounts = program
    .command("accounts")
    .description("look after the accounts of a site that you host")
    .addHelpText("after", examples(cli, ["accounts list", "See who has signed up"]));
  accounts
    .command("list")
    .description("list the accounts")
    .option("--json", "print JSON")
    .addHelpText("after", examples(cli, ["accounts list --json", "List them for a script"]))
    .action(async (options: { json?: true }) => (await load()).list(options, cli));
  const change = (name: string, description: string, meaning: string): Command =>
    accounts
      .command(name)
      .description(description)
      .argument("<name>", "the account's name")
      .addHelpText("after", examples(cli, [`accounts ${name} misty`, meaning]));
  change(
    "reset-password",
    "give an account a new password, and sign it out",
    "Print a password to pass on",
  ).action(async (name: string) => (await load()).reset(name, cli));
  change("disable", "sign an account out, and keep it out", "Shut misty out").action(async (name: string) =>
    (await load()).disable(name, cli),
  );
  change("enable", "let a disabled account sign in again", "Let misty back in").action(async (name: string) =>
    (await load()).enable(name, cli),
  );
}

function siteUrl(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError("It must be like https://play.example.org, with no path.");
}
