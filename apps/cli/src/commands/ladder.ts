import { aside, findGame, newestOfEach, toGameId } from "@turnlog/core";
import type { Ladder, LadderPlayer } from "@turnlog/ladder";
import type { Terminal } from "@turnlog/terminal";
import type { Command } from "commander";
import type { Cli } from "../context/cli.ts";
import { examples } from "./usage.ts";

export function addLadderCommand(program: Command, cli: Cli): void {
  program
    .command("ladder")
    .description("rate trainers, leaders and wild species by every finished battle and duel")
    .argument("[game]", "the game whose ladder to show (default: the first that has one)")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      examples(
        cli,
        ["ladder", "Show the Elo ratings"],
        ["ladder league", "Those of League, which are kept apart"],
        ["ladder --json", "The same for a script, unrounded"],
      ),
    )
    .action(async (game: string | undefined, options: { json?: true }) => {
      const { terminal } = cli;
      const { players, leftOut } = await look(game, cli);
      if (options.json) terminal.json({ players });
      else if (players.length === 0) sayHowToGetOn(game, cli);
      else showTable(players, terminal);
      if (!options.json && game === undefined && terminal.style.rich) pointToOtherLadders(cli);
      for (const { save, from, reason } of leftOut) {
        terminal.warn(
          `The ladder leaves out "${save}"${from > 0 ? ` from revision ${from} on` : ""}. ${reason}`,
          "warning",
        );
      }
    });
}

async function look(game: string | undefined, cli: Cli): Promise<Ladder> {
  const { readLadder } = await import("@turnlog/ladder");
  const progress = cli.terminal.progress("Reading events");
  try {
    return await readLadder(await cli.saves(), { game, onProgress: (events) => progress.update(events) });
  } finally {
    progress.clear();
  }
}

function pointToOtherLadders({ games, terminal }: Cli): void {
  const [, ...others] = newestOfEach(games).filter(({ ratings }) => ratings);
  terminal.lines(
    others.map(({ id, title }) => aside(`${title} has its own: ${terminal.command("ladder", id)}`)),
  );
}

function sayHowToGetOn(named: string | undefined, { games, terminal }: Cli): void {
  const game = named === undefined ? undefined : findGame(games, toGameId(named));
  terminal.say("Nobody is on the ladder yet. Trials are not rated.");
  terminal.say(`To get on it, finish a battle: ${terminal.command("play", ...(game ? [game.id] : []))}`);
  if (game && !game.duels) return;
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
