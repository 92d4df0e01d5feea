import { countOf, startsCommit } from "@turnlog/core";
import { Saves, saveIdOf } from "@turnlog/saves";
import type { StoredEvent } from "@turnlog/store";
import { copyStore } from "@turnlog/store/node";
import type { Command } from "commander";
import type { Cli } from "../context/cli.ts";
import { examples, nonEmpty } from "./usage.ts";

export function addSavesCopyCommand(parent: Command, cli: Cli): void {
  parent
    .command("copy")
    .description("copy the whole store to another, in order; run it again to finish or update the copy")
    .requiredOption(
      "--to <store>",
      "an empty store or an earlier copy: a file, postgres://... or esdb://...",
      nonEmpty,
    )
    .addHelpText(
      "after",
      examples(
        cli,
        ["saves copy --to backup.db", "Make a backup, or bring it up to date"],
        ["saves copy --to postgres://ash@club.example/turnlog", "Move to a shared server"],
      ),
    )
    .action((options: { to: string }) => copy(options.to, cli));
}

async function copy(to: string, cli: Cli): Promise<void> {
  const { terminal } = cli;
  const source = (await cli.saves()).store;
  const target = await cli.open(to);
  const progress = terminal.progress("Copying events");
  try {
    const { copied, alreadyThere } = await copyStore(source, target, {
      startsCommit: mayStartAppend,
      onProgress: (done, total) => progress.update(done, total),
    });
    const saves = (await new Saves(target, cli.games).catalogue.list()).length;
    progress.clear();
    const holding = `It holds ${countOf(saves, "save")} and ${countOf(copied + alreadyThere, "event")}.`;
    if (copied > 0) terminal.say(`Copied ${countOf(copied, "event")} to ${target.location}. ${holding}`);
    else if (alreadyThere > 0) terminal.say(`${target.location} is already up to date. ${holding}`);
    else terminal.say(`There is nothing to copy: ${source.location} is empty.`);
  } finally {
    progress.clear();
  }
}

/** Outside a save's stream, every event is a commit of its own. */
function mayStartAppend(event: StoredEvent): boolean {
  return saveIdOf(event.stream) === undefined || startsCommit(event);
}
