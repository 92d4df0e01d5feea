import { newestOfEach, type Plugin, type Registry, toId } from "@turnlog/core";
import { type Command, InvalidArgumentError } from "commander";
import type { Cli } from "../context/cli.ts";
import type { CheckOptions } from "../pack/check.ts";
import { examples, filePath, filePaths, gameIdsOf } from "./usage.ts";

export function addPackCommand(program: Command, cli: Cli): Command {
  const gameIds = gameIdsOf(cli.games);
  const defaultId = cli.games[0]?.id ?? "";
  const gameNamed = (name: string): Plugin => parseGame(name, cli.games);
  const pack = program
    .command("pack")
    .description("write, check and look into data packs")
    .addHelpText(
      "after",
      examples(
        cli,
        ["pack new my-pack", "Start a pack with one species of your own"],
        ["pack check my-pack --watch", "Check it each time that you save"],
        ["play --pack my-pack", "Play with it"],
      ),
    );
  pack
    .command("list")
    .description("list the bundled packs")
    .option("--json", "print JSON")
    .addHelpText("after", examples(cli, ["pack list", "See what --pack and extends can name"]))
    .action(async (options: { json?: true }) => {
      const { list } = await import("../pack/list.ts");
      list(options.json === true, cli);
    });
  pack
    .command("new")
    .description("start a small, commented pack to edit")
    .argument("<dir>", "a new or empty folder", filePath)
    .option("--game <game>", `${gameIds} (default: ${defaultId})`, gameNamed)
    .addHelpText("after", examples(cli, ["pack new my-pack", "Start a pack in the folder my-pack"]))
    .action(async (folder: string, options: { game?: Plugin }) => {
      const { create } = await import("../pack/new.ts");
      create(folder, options.game ?? gameNamed(defaultId), cli);
    });
  pack
    .command("check")
    .description("report every problem in packs, or what they add")
    .argument("<path...>", "files, folders or bundled ids; those of one game are layered in order", filePaths)
    .option("--json", "print JSON")
    .option("--watch", "check again whenever a file changes, until Ctrl-C")
    .addHelpText(
      "after",
      examples(
        cli,
        ["pack check my-pack --watch", "Check a pack each time that you save"],
        ["pack check base.yaml hard-mode.yaml", "Check one pack on top of another"],
      ),
    )
    .action(async (paths: string[], options: CheckOptions) => {
      const { check } = await import("../pack/check.ts");
      await check(paths, options, cli);
    });
  pack
    .command("show")
    .description("print a pack merged with what it extends, defaults filled in")
    .argument("<path|id>", "a file, a folder or a bundled id", filePath)
    .option("--json", "print JSON, which is itself a whole pack")
    .addHelpText("after", examples(cli, ["pack show my-pack", "See all that a game with it would hold"]))
    .action(async (reference: string, options: { json?: true }) => {
      const { show } = await import("../pack/show.ts");
      show(reference, options.json === true, cli);
    });
  pack
    .command("bundle")
    .description("write a pack, its sprites and all that it extends as one file to share")
    .argument("<path|id>", "a file, a folder or a bundled id", filePath)
    .requiredOption("-o, --output <file>", "the file to write, which is a zip", filePath)
    .addHelpText(
      "after",
      examples(
        cli,
        ["pack bundle my-pack -o my-pack.zip", "Make one file to send to a friend"],
        ["play --pack my-pack.zip", "Who then plays it"],
      ),
    )
    .action(async (reference: string, options: { output: string }) => {
      const { bundle } = await import("../pack/bundle.ts");
      await bundle(reference, options.output, cli);
    });
  pack
    .command("schema")
    .description("print the JSON Schema of a game's packs, for editors")
    .argument("<game>", gameIds, gameNamed)
    .addHelpText(
      "after",
      examples(cli, [`pack schema ${defaultId} > pack.schema.json`, "Save it for an editor"]),
    )
    .action(async (game: Plugin) => {
      const { packSchema } = await import("@turnlog/packs/node");
      cli.terminal.json(packSchema(game, cli.games));
    });
  return pack;
}

export function parseGame(name: string, games: Registry): Plugin {
  const game = newestOfEach(games).find(({ id, title }) => [id, toId(title)].includes(toId(name)));
  if (game === undefined) throw new InvalidArgumentError(`It must be ${gameIdsOf(games)}.`);
  return game;
}
