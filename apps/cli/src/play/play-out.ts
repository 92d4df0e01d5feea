import { promptAt } from "@turnlog/core";
import type { Session } from "@turnlog/saves";
import { Answers } from "@turnlog/terminal";
import type { Cli } from "../context/cli.ts";
import { BrowserView } from "./browser-view.ts";
import { Conversation } from "./conversation.ts";
import type { View } from "./options.ts";

/** What a person at a terminal is offered once the fight is over. It may give another to play. */
type Encore = (ended: Session, answers: Answers, cli: Cli) => Promise<Session | undefined>;

/** Plays a save that is one fight: with the player, or under `auto` with the bot to its end. */
export async function playOut(
  session: Session,
  { auto, view }: { readonly auto?: true; readonly view?: View },
  cli: Cli,
  encore?: Encore,
): Promise<void> {
  const { terminal } = cli;
  if (auto) return new Conversation(session, terminal).withBot(Number.POSITIVE_INFINITY);
  const answers = new Answers(terminal);
  try {
    for (let next: Session | undefined = session; next; ) {
      await new Conversation(next, terminal).withPlayer(answers, new BrowserView(cli), view);
      // The page has its own ending, and a script's answers are written in advance.
      const isAsked: boolean =
        promptAt(next.head).kind === "over" && view !== "gui" && terminal.streams.stdin.isTTY === true;
      next = isAsked ? await encore?.(next, answers, cli) : undefined;
    }
  } finally {
    answers.close();
  }
}
