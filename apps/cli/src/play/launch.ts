import {
  isRefusal,
  newestOfEach,
  type Plugin,
  promptAt,
  type Registry,
  sameJson,
  TurnlogError,
} from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import type { SaveEntry, Saves, Session } from "@turnlog/saves";
import { renderSteps, type Terminal } from "@turnlog/terminal";
import { challengeOpening, challengesLackedAt } from "./challenges.ts";
import type { SaveChoice } from "./choose-save.ts";
import type { PlayOptions } from "./options.ts";
import { changedPacks, loadPacksFromDisk, rememberPacks } from "./packs-on-disk.ts";
import { assertSameSeed, contradicted, resumeOrStart, sayResuming } from "./resume-or-start.ts";
import { foreignFlags, listFlags, trialOpening } from "./trial.ts";

export interface Launched {
  readonly session: Session;
  /** Packs from `--pack` that the save has yet to adopt. */
  readonly newPacks?: LoadedPacks | undefined;
}

/** Resumes the save that was chosen, or starts it, and prints the opening. */
export function launch(
  saves: Saves,
  chosen: SaveChoice,
  options: PlayOptions,
  terminal: Terminal,
): Promise<Launched> {
  return resumeOrStart(saves, chosen.save, {
    resume: (save) => resume(saves, save, chosen, options, terminal),
    start: () => start(saves, chosen, options, terminal),
  });
}

async function start(
  saves: Saves,
  chosen: SaveChoice,
  options: PlayOptions,
  terminal: Terminal,
): Promise<Launched> {
  const named = chosen.game ?? (options.pack ? undefined : firstGameFor(options, saves.games));
  const packs = await loadPacksFromDisk(options.pack ?? [], saves.games, named, chosen.packs);
  await warnOf(packs, terminal);
  const { game, pinned, references } = packs;
  const opening = trialOpening(game, options.trial) ?? challengeOpening(game, options.challenge);
  const name = chosen.save ?? (await saves.catalogue.freeName(options.trial ? "trial" : game.id));
  const { session, steps } = await saves.start({
    name,
    game,
    pinned,
    seed: options.seed,
    packs: references,
    opening,
  });
  await rememberPacks(saves, packs);
  terminal.print(renderSteps(steps, terminal.style));
  return { session };
}

/** With no game and no pack, `--challenge` and `--scene` need not fail just because the default game lacks them. */
function firstGameFor({ trial = {}, challenge }: PlayOptions, games: Registry): Plugin | undefined {
  return newestOfEach(games).find(
    (game) => foreignFlags(game, trial).length === 0 && (challenge === undefined || game.challenges),
  );
}

async function resume(
  saves: Saves,
  save: SaveEntry,
  chosen: SaveChoice,
  options: PlayOptions,
  terminal: Terminal,
): Promise<Launched> {
  const session = await saves.resume(save);
  assertSameLaunch(session, chosen.game, options);
  const newPacks = options.pack && (await changedPacks(saves, session, options.pack, chosen.packs));
  const adoption = newPacks && session.head.game.canAdopt(session.head.state, newPacks.pinned.content);
  if (isRefusal(adoption)) {
    throw new TurnlogError(`The save "${save.name}" cannot use these packs. ${adoption.refused}`, {
      nextStep: "Leave out --pack to go on with the content that the save has.",
    });
  }
  if (newPacks) await warnOf(newPacks, terminal);
  sayResuming(session, terminal);
  if (adoption === "later")
    terminal.say("The new packs take effect once this fight or scene is over.", "warning");
  if (!options.pack) await mentionChangedPacks(saves, session, terminal);
  const prompt = promptAt(session.head);
  if (prompt.kind !== "over") terminal.lines(prompt.recap ?? []);
  return { session, newPacks };
}

export async function warnOf(packs: LoadedPacks, terminal: Terminal): Promise<void> {
  if (packs.warnings.length > 0) (await import("../pack/report.ts")).printWarnings(packs, terminal);
}

function assertSameLaunch(session: Session, named: Plugin | undefined, options: PlayOptions): void {
  const { save, head } = session;
  if (named && named.id !== head.game.id) {
    throw contradicted(save, `is a ${head.game.title} game, not ${named.title}`);
  }
  assertSameSeed(session, options.seed);
  const opening = trialOpening(head.game, options.trial);
  if (opening && !sameJson(opening, head.game.trials?.openingOf(head.state))) {
    const flags = (head.game.trialFlags ?? []).map(({ name }) => name);
    throw contradicted(save, `was not started with this ${listFlags(flags, "and")}`);
  }
  const [lacked] = challengeOpening(head.game, options.challenge)
    ? challengesLackedAt(head, options.challenge ?? [])
    : [];
  if (lacked) throw contradicted(save, `was not started with --challenge ${lacked}`);
}

async function mentionChangedPacks(saves: Saves, session: Session, terminal: Terminal): Promise<void> {
  const { packs, save } = session;
  if (packs === undefined) return;
  try {
    if (!(await changedPacks(saves, session, packs))) return;
    const adopt = terminal.command("play", "--save", save.name, ...packs.flatMap((pack) => ["--pack", pack]));
    terminal.say(
      `The packs on disk differ from this save's, which it keeps. To adopt them: ${adopt}`,
      "warning",
    );
  } catch (error) {
    if (!(error instanceof TurnlogError)) throw error;
    terminal.say(
      "The packs on disk differ from this save's: they are gone or broken. It keeps its own.",
      "warning",
    );
  }
}
