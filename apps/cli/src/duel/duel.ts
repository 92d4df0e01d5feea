import type { Side } from "@turnlog/core";
import { Answers } from "@turnlog/terminal";
import type { Cli } from "../cli.ts";
import { BrowserView } from "../play/browser-view.ts";
import { Conversation } from "../play/conversation.ts";
import { type DuelOptions, launchDuel } from "./launch.ts";

export async function duel(
  names: Readonly<Record<Side, string>>,
  options: DuelOptions,
  cli: Cli,
): Promise<void> {
  const { terminal } = cli;
  const session = await launchDuel(await cli.saves(), names, options, terminal);
  const conversation = new Conversation(session, terminal);
  if (options.auto) return conversation.withBot(Number.POSITIVE_INFINITY);
  const answers = new Answers(terminal);
  try {
    await conversation.withPlayer(answers, new BrowserView(cli));
  } finally {
    answers.close();
  }
}
