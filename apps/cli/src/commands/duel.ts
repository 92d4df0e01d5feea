import type { Command } from "commander";
import type { Cli } from "../context/cli.ts";
import type { DuelOptions } from "../duel/launch.ts";
import { examples, nonEmpty } from "./usage.ts";

export function addDuelCommand(program: Command, cli: Cli): void {
  program
    .command("duel")
    .description("let the creatures of two saves fight; neither save changes")
    .argument("<first>", "the save whose player chooses first")
    .argument("<second>", "the save that it fights")
    .option("--auto", "let bots choose both sides' moves")
    .option("--save <name>", "resume this duel, or start it", nonEmpty)
    .option("--seed <text>", "the dice of a new duel (default: random)")
    .addHelpText(
      "after",
      examples(
        cli,
        ["duel ash misty", "Take turns at one keyboard; the moves stay hidden"],
        ["duel ash misty --save final", "Start the duel final, or resume it"],
        ["duel ash misty --auto --seed 7", "Watch the bots fight"],
      ),
    )
    .action(async (first: string, second: string, options: DuelOptions) => {
      const { duel } = await import("../duel/duel.ts");
      await duel({ player: first, opponent: second }, options, cli);
    });
}
