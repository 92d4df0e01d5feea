import { listWords, TurnlogError, toLooseId } from "@turnlog/core";
import { isLoopback } from "@turnlog/http";
import { type OfferedFormat, RANDOM_TEAM, type SiteInfo } from "@turnlog/online/protocol";
import { matchIdIn, SiteClient } from "@turnlog/online-client";
import { Answers } from "@turnlog/terminal";
import { findTeam, type TeamText } from "../battle/team-text.ts";
import type { Cli } from "../context/cli.ts";
import { visitLobby } from "./lobby.ts";
import { signIn } from "./sign-in.ts";
import { Visit } from "./visit.ts";

export interface OnlineOptions {
  readonly team?: string;
  readonly format?: string;
  readonly join?: string;
}

export async function online(url: URL, options: OnlineOptions, cli: Cli): Promise<void> {
  const { terminal } = cli;
  const team = await teamOf(options, cli);
  const guest = new SiteClient(url.origin + url.pathname.replace(/\/?$/, "/"));
  const info = await guest.info();
  const format = formatIn(info, options.format);
  const wanted = options.join === undefined ? matchIdIn(url.hash) : (matchIdIn(options.join) ?? options.join);
  // A mistyped link should fail before anybody has typed a password.
  if (wanted !== undefined) await guest.match(wanted);

  terminal.say(info.title, "banner");
  if (url.protocol === "http:" && !isLoopback(url.hostname)) {
    terminal.say("This address is not https, so others on the network could read your password.", "warning");
  }
  const answers = new Answers(terminal);
  try {
    const visit = new Visit({ client: guest, info, format, team, terminal, answers });
    const account = await signIn(visit);
    if (account === "exit") return;
    try {
      await visitLobby(account ? visit.as(account) : visit, wanted);
    } finally {
      // The token is kept nowhere, so its session is of no more use. One that cannot be ended will expire.
      if (account)
        await guest
          .withToken(account.token)
          .signOut()
          .catch(() => undefined);
    }
  } finally {
    answers.close();
  }
}

function formatIn({ formats, title }: SiteInfo, typed: string | undefined): OfferedFormat {
  const format = formats.find(
    ({ id, name }) => typed === undefined || [id, name].map(toLooseId).includes(toLooseId(typed)),
  );
  if (format) return format;
  const ids = formats.map(({ id }) => id);
  throw new TurnlogError(`${title} has no format "${typed}".`, {
    nextStep: `It offers ${listWords(ids, "and")}.`,
  });
}

async function teamOf({ team = RANDOM_TEAM }: OnlineOptions, cli: Cli): Promise<TeamText> {
  if (team === RANDOM_TEAM) return { origin: "a random team", text: RANDOM_TEAM };
  if (team !== "-") return findTeam(team, cli);
  throw new TurnlogError("The team cannot come from standard input, since your answers do.", {
    nextStep: "Put it in a file.",
  });
}
