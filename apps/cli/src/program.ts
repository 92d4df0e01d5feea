import { readFileSync } from "node:fs";
import { hidePasswords } from "@turnlog/store/node";
import { Command } from "commander";
import { addArenaCommand } from "./commands/arena.ts";
import { addBattleCommand } from "./commands/battle.ts";
import { addDuelCommand } from "./commands/duel.ts";
import { addLadderCommand } from "./commands/ladder.ts";
import { addOnlineCommand } from "./commands/online.ts";
import { addPackCommand } from "./commands/pack.ts";
import { addPackImportCommand } from "./commands/pack-import.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addPublishCommand } from "./commands/publish.ts";
import { addReplayCommand } from "./commands/replay.ts";
import { addSavesCommand } from "./commands/saves.ts";
import { addSavesCopyCommand } from "./commands/saves-copy.ts";
import { addAccountsCommand, addServeCommand } from "./commands/serve.ts";
import { addStudioCommand } from "./commands/studio.ts";
import { addTeamCommand } from "./commands/team.ts";
import { examples, nonEmpty } from "./commands/usage.ts";
import { addWebCommand } from "./commands/web.ts";
import type { Cli } from "./context/cli.ts";

/** Every command's flags and help. What a command does is imported only when it runs. */
export function createProgram(cli: Cli): Command {
  const program = new Command("turnlog")
    .description("Turn-based RPGs in which every turn is saved, and can be replayed and verified.")
    .version(installedVersion())
    .option("--store <store>", "a SQLite file, postgres://... or esdb://... (or TURNLOG_STORE)", nonEmpty)
    .on("option:store", (store: string) => {
      cli.storeFlag = store;
    })
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => cli.terminal.say(text.trimEnd()),
      writeErr: (text) => cli.terminal.warn(hidePasswords(text.trimEnd())),
    })
    .showHelpAfterError("Add --help to see the options and some examples.")
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        cli,
        ["", "Play Pokémon, or continue a save"],
        ["play league", "Play the full game, with a party, catching and a region"],
        ["play knight --save gawain", "Start or resume a named save"],
        ["battle", "Fight a bot, six a side"],
        ["battle team.txt --pack national-dex --format gen9ou", "Play a team from Showdown"],
        ["replay show gawain", "Read a save back"],
        ["studio my-pack", "Invent a species, or a whole game, in the browser"],
        ["web", "Watch and play in the browser"],
        ["publish my-pack -o game.html", "Make a game that a friend can play in a browser"],
      ),
    );
  addPlayCommand(program, cli);
  addBattleCommand(program, cli);
  addTeamCommand(program, cli);
  addOnlineCommand(program, cli);
  addSavesCopyCommand(addSavesCommand(program, cli), cli);
  addReplayCommand(program, cli);
  addWebCommand(program, cli);
  addStudioCommand(program, cli);
  addPublishCommand(program, cli);
  addServeCommand(program, cli);
  addAccountsCommand(program, cli);
  addPackImportCommand(addPackCommand(program, cli), cli);
  addArenaCommand(program, cli);
  addDuelCommand(program, cli);
  addLadderCommand(program, cli);
  return program;
}

function installedVersion(): string {
  // This file and the bundle that holds it both lie three folders below the package's root.
  const manifest: { version: string } = JSON.parse(
    readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
  );
  return manifest.version;
}
