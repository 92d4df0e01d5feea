import type { Session } from "@turnlog/saves";
import { Answers } from "@turnlog/terminal";
import type { Cli } from "../cli.ts";
import { BrowserView } from "./browser-view.ts";
import { Conversation } from "./conversation.ts";
import type { View } from "./options.ts";

/** Plays a save that is one fight: with the player, or under `auto` with the bot to its end. */
export async function playOut(
  session: Session,
  { auto, view }: { readonly auto?: true; readonly view?: View },
  cli: Cli,
): Promise<void> {
  const conversation = new Conversation(session, cli.terminal);
  if (auto) return conversation.withBot(Number.POSITIVE_INFINITY);
  const answers = new Answers(cli.terminal);
  try {
    await conversation.withPlayer(answers, new BrowserView(cli), view);
  } finally {
    answers.close();
  }
}
