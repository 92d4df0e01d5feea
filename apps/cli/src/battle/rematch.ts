import { commandChoice, EXIT_CHOICE, line } from "@turnlog/core";
import { lastBattleOf } from "@turnlog/replay";
import { randomSeed, type Session } from "@turnlog/saves";
import type { Answers } from "@turnlog/terminal";
import type { Cli } from "../context/cli.ts";
import { ask } from "../play/ask.ts";

/** Gives the verdict on a battle that is over. Returns a new save of the same battle with new dice, if that is wanted. */
export async function offerRematch(
  { save }: Session,
  answers: Answers,
  cli: Cli,
): Promise<Session | undefined> {
  const { terminal } = cli;
  const saves = await cli.saves();
  const analysis = await lastBattleOf(await saves.log(save), terminal, answers.interrupted);
  const [opening] = analysis?.turns ?? [];
  if (analysis === undefined || opening === undefined) return undefined;
  const { verdict } = analysis;
  const more = line(`Turn by turn: ${terminal.command("replay", "analyze", save.name)}`, "quiet");
  if (verdict) terminal.lines([line(verdict.summary, "strong"), line(verdict.reason), more]);

  const choices = [commandChoice("Rematch", true, { detail: "The same teams, with new dice" }), EXIT_CHOICE];
  const question = { kind: "choice", status: [], question: "What now?", choices } as const;
  if ((await ask(question, undefined, terminal, answers)).kind !== "command") return undefined;
  const name = await saves.catalogue.freeName("battle");
  terminal.say(`Starting "${name}".`, "strong");
  const fork = { name, at: opening.revision - 1, seed: randomSeed() };
  return (await saves.fork(() => saves.log(save), fork)).session;
}
