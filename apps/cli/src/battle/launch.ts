import { SIDES, type Side, sameJson, TurnlogError } from "@turnlog/core";
import { randomSeed, type SaveEntry, type Saves, type Session } from "@turnlog/saves";
import { renderSteps } from "@turnlog/terminal";
import type { Cli } from "../context/cli.ts";
import { warnOf } from "../play/launch.ts";
import type { View } from "../play/options.ts";
import { changedPacks, rememberPacks } from "../play/packs-on-disk.ts";
import { assertSameSeed, contradicted, resumeOrStart, sayResuming } from "../play/resume-or-start.ts";
import { formatFor } from "./format.ts";
import { OWN_BOT, teamGame } from "./team-game.ts";
import { listProblems, readTeam } from "./team-text.ts";
import { contentFor, findTeams, type Given, teamsFor } from "./two-teams.ts";

export interface BattleOptions {
  readonly pack?: readonly string[];
  readonly format?: string;
  readonly save?: string;
  readonly seed?: string;
  readonly bot?: string;
  readonly auto?: true;
  readonly view?: View;
}

/** Resumes the battle that the options name, or starts it, and prints the opening. */
export async function launchBattle(
  names: Readonly<Record<Side, string>>,
  options: BattleOptions,
  cli: Cli,
): Promise<Session> {
  const given = await findTeams(names, cli);
  const saves = await cli.saves();
  return resumeOrStart(saves, options.save, {
    resume: (save) => resume(saves, save, given, options, cli),
    start: () => start(saves, given, options, cli),
  });
}

async function start(
  saves: Saves,
  given: Given,
  options: BattleOptions,
  { terminal }: Cli,
): Promise<Session> {
  const { game, teams } = teamGame(saves.games);
  const { seed = randomSeed(), bot } = options;
  const { pinned, packs } = await contentFor(given, options, saves.games);
  if (packs) await warnOf(packs, terminal);
  const format = await formatFor(options, pinned.content, saves.games);
  const opening = teams.opening(await teamsFor(given, pinned, format, seed, saves.games), bot, format.id);
  for (const source of Object.values(given)) {
    const idle = source ? (await readTeam(source, pinned.content, saves.games)).idle : [];
    if (source && idle.length > 0) terminal.warn(listProblems(source, idle), "warning");
  }
  const name = options.save ?? (await saves.catalogue.freeName("battle"));
  const { session, steps } = await saves.start({
    name,
    game,
    pinned,
    seed,
    packs: packs?.references,
    opening,
  });
  if (packs) await rememberPacks(saves, packs);
  const where = options.format === undefined ? "" : ` in ${format.name}`;
  terminal.lines([
    {
      text: `Starting "${name}"${where}, against the ${teams.botIn(session.head.state)} bot.`,
      tone: "strong",
    },
  ]);
  // The first step is the game's welcome, which a battle on its own can do without.
  terminal.print(renderSteps(steps.slice(1), terminal.style));
  return session;
}

async function resume(
  saves: Saves,
  save: SaveEntry,
  given: Given,
  options: BattleOptions,
  { terminal }: Cli,
): Promise<Session> {
  const session = await saves.resume(save);
  const { game, state, pinned } = session.head;
  const bot = game.teams?.botIn(state);
  if (bot === undefined) {
    throw new TurnlogError(
      `There is already a save called "${save.name}", and it is no battle of two teams.`,
      {
        nextStep: "Choose another name with --save, or resume it with `turnlog play`.",
      },
    );
  }
  assertSameSeed(session, options.seed);
  if (bot === OWN_BOT && options.bot === undefined)
    throw new TurnlogError(`"${save.name}" is against a bot of your own.`, {
      nextStep: "Give its module again with --bot.",
    });
  if ((options.bot ?? bot) !== bot) throw contradicted(save, `is against the ${bot} bot, not ${options.bot}`);
  const format = game.teams?.formatIn(state);
  if (options.format !== undefined && game.teams?.format(pinned.content, options.format)?.id !== format)
    throw contradicted(save, `is in the format ${format}, not ${options.format}`);
  for (const side of SIDES) {
    const source = given[side];
    if (
      source &&
      !sameJson(
        (await readTeam(source, pinned.content, saves.games, format)).team,
        game.teams?.teamIn(state, side),
      )
    ) {
      throw contradicted(save, `was not started with ${source.origin} as it is now`);
    }
  }
  const hasOtherPacks = options.pack && (await changedPacks(saves, session, options.pack));
  sayResuming(session, terminal);
  if (hasOtherPacks)
    terminal.say("These packs differ from the battle's, which it keeps to its end.", "warning");
  return session;
}
