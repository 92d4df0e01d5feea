import type { Ladder, LadderPlayer } from "@turnlog/ladder";
import type { Terminal } from "@turnlog/terminal";
import type { Command } from "commander";
import type { Cli } from "../cli.ts";
import { examples } from "../usage.ts";

export function addLadderCommand(program: Command, cli: Cli): void {
  program
    .command("ladder")
    .description("rate trainers, leaders and wild species by every finished battle and duel")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      examples(
        cli,
        ["ladder", "Show the Elo ratings"],
        ["ladder --json", "The same for a script, unrounded"],
      ),
    )
    .action(async (options: { json?: true }) => {
      const { terminal } = cli;
      const { players, leftOut } = await look(cli);
      if (options.json) terminal.json({ players });
      else if (players.length === 0) sayHowToGetOn(terminal);
      else showTable(players, terminal);
      for (const { save, from, reason } of leftOut) {
        terminal.warn(
          `The ladder leaves out "${save}"${from > 0 ? ` from revision ${from} on` : ""}. ${reason}`,
          "warning",
        );
      }
    });
}

async function look(cli: Cli): Promise<Ladder> {
  const { readLadder } = await import("@turnlog/ladder");
  const progress = cli.terminal.progress("Reading events");
  try {
    return await readLadder(await cli.saves(), { onProgress: (events) => progress.update(events) });
  } finally {
    progress.clear();
  }
}

function sayHowToGetOn(terminal: Terminal): void {
  terminal.say("Nobody is on the ladder yet. Trials are not rated.");
  terminal.say(`To get on it, finish a battle: ${terminal.command("play")}`);
  terminal.say(`Or let two saves fight: ${terminal.command("duel", "SAVE", "SAVE")}`);
}

function showTable(players: readonly LadderPlayer[], terminal: Terminal): void {
  terminal.table(
    ["Rank", "Player", "Kind", "Rating", "Games", "Wins", "Draws", "Losses", "Status"],
    players.map((player) => {
      const { rank, kind, rating, games, wins, draws, losses, status } = player;
      return [
        rank,
        labelOf(player),
        kind,
        Math.round(rating),
        games,
        wins,
        draws,
        losses,
        status === "established" ? "" : status,
      ];
    }),
  );
}

/** Trainers may share a name, but their saves cannot. */
function labelOf({ name, kind, save }: LadderPlayer): string {
  return kind === "trainer" ? `${name} (${save ?? "removed"})` : name;
}
