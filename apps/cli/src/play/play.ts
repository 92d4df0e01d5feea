import type { Plugin } from "@turnlog/core";
import { Answers } from "@turnlog/terminal";
import type { Cli } from "../context/cli.ts";
import { BrowserView } from "./browser-view.ts";
import { chooseSave } from "./choose-save.ts";
import { Conversation } from "./conversation.ts";
import { launch } from "./launch.ts";
import type { PlayOptions } from "./options.ts";

export async function play(game: Plugin | undefined, options: PlayOptions, cli: Cli): Promise<void> {
  const { terminal } = cli;
  const saves = await cli.saves();
  // The bot reads nothing, and must leave standard input to whoever runs next.
  const answers = options.auto === undefined ? new Answers(terminal) : undefined;
  try {
    const choosing = answers && (options.save ?? options.trial ?? options.challenge) === undefined;
    const chosen = choosing
      ? await chooseSave(saves, game, options, terminal, answers)
      : { game, save: options.save };
    if (chosen === undefined) return;
    const { session, newPacks } = await launch(saves, chosen, options, terminal);
    const conversation = new Conversation(session, terminal, newPacks);
    await (answers
      ? conversation.withPlayer(answers, new BrowserView(cli), options.view)
      : conversation.withBot(options.auto ?? 0));
  } finally {
    answers?.close();
  }
}
