import { listWords } from "@turnlog/core";
import { listSaves } from "@turnlog/saves";
import type { Command } from "commander";
import type { Cli } from "../context/cli.ts";
import { examples } from "./usage.ts";

export function addSavesCommand(program: Command, cli: Cli): Command {
  const saves = program
    .command("saves")
    .description("list, remove or copy saves")
    .addHelpText(
      "after",
      examples(cli, ["saves", "List the saves"], ["saves remove ash", "Free the name ash"]),
    );
  saves
    .command("list", { isDefault: true })
    .description("list the saves, the last played first (the default)")
    .option("--json", "print JSON")
    .addHelpText("after", examples(cli, ["saves --json", "List the saves for a script"]))
    // As the default, it is also what a mistyped subcommand arrives at.
    .allowExcessArguments()
    .action((options: { json?: true }, command: Command) => {
      const [word] = command.args;
      if (word === undefined) return list(options.json === true, cli);
      const known = listWords(
        saves.commands.map((each) => each.name()),
        "or",
      );
      return command.error(`error: "${word}" is not a command of saves (${known})`);
    });
  saves
    .command("remove")
    .description("free a save's name; its events and ratings remain")
    .argument("<name>", "the save")
    .addHelpText("after", examples(cli, ["saves remove ash", "Free the name ash"]))
    .action((name: string) => remove(name, cli));
  return saves;
}

async function list(asJson: boolean, cli: Cli): Promise<void> {
  const { terminal } = cli;
  const saves = await cli.saves();
  const listings = await listSaves(saves);
  if (asJson) {
    terminal.json(listings);
  } else if (listings.length === 0) {
    terminal.say(`No saves yet in ${saves.store.location}.\nStart one with: ${terminal.command("play")}`);
  } else {
    terminal.table(
      ["Save", "Game", "Events", "Played", "Standing"],
      listings.map((each) => [each.name, each.game, each.events ?? "", dayOf(each.lastPlayed), each.summary]),
    );
  }
}

function dayOf(time: string | null): string {
  // Swedish writes dates as ISO 8601 does, and this keeps the user's own time zone.
  return time === null ? "" : new Date(time).toLocaleDateString("sv");
}

async function remove(name: string, cli: Cli): Promise<void> {
  await (await cli.saves()).catalogue.remove(name);
  cli.terminal.say(`Removed "${name}". The name is free again; its events and ratings remain in the store.`);
}
