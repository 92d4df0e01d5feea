import { type Side, TurnlogError } from "@turnlog/core";
import type { SaveEntry, Saves, Session } from "@turnlog/saves";
import { renderSteps, type Terminal } from "@turnlog/terminal";
import { assertSameSeed, resumeOrStart, sayResuming } from "../play/resume-or-start.ts";
import { arrange, type Duellists } from "./arrange.ts";

export interface DuelOptions {
  readonly auto?: true;
  readonly save?: string;
  readonly seed?: string;
}

/** Resumes the duel that the options name, or starts it, and prints the opening. */
export async function launchDuel(
  saves: Saves,
  names: Readonly<Record<Side, string>>,
  options: DuelOptions,
  terminal: Terminal,
): Promise<Session> {
  const { catalogue } = saves;
  const pair = { player: await catalogue.get(names.player), opponent: await catalogue.get(names.opponent) };
  if (pair.player.id === pair.opponent.id) {
    throw new TurnlogError(`The save "${pair.player.name}" cannot duel itself.`, {
      nextStep: "Name two different saves. `turnlog saves` lists them.",
    });
  }
  return resumeOrStart(saves, options.save, {
    resume: (save) => resume(saves, save, pair, options, terminal),
    start: () => start(saves, pair, options, terminal),
  });
}

async function start(
  saves: Saves,
  pair: Duellists,
  options: DuelOptions,
  terminal: Terminal,
): Promise<Session> {
  const arranged = await arrange(saves, pair);
  const name = options.save ?? (await saves.catalogue.freeName("duel"));
  const { session, steps } = await saves.start({ ...arranged, name, seed: options.seed });
  terminal.lines([{ text: `Starting "${name}": ${describePair(pair)}.`, tone: "strong" }]);
  // The first step is the game's welcome, which both players have seen in their own saves.
  terminal.print(renderSteps(steps.slice(1), terminal.style));
  return session;
}

async function resume(
  saves: Saves,
  save: SaveEntry,
  pair: Duellists,
  { seed }: DuelOptions,
  terminal: Terminal,
): Promise<Session> {
  const { player, opponent } = save.duellists ?? {};
  if (player === pair.opponent.id && opponent === pair.player.id) {
    throw new TurnlogError(`In the duel "${save.name}", "${pair.opponent.name}" chooses first.`, {
      nextStep: "Swap the two names to resume it, or start another duel with a different --save.",
    });
  }
  if (player !== pair.player.id || opponent !== pair.opponent.id) {
    throw new TurnlogError(
      `There is already a save called "${save.name}", and it is no duel of ${describePair(pair)}.`,
      {
        nextStep: "Choose another name with --save, or leave it out.",
      },
    );
  }
  const session = await saves.resume(save);
  assertSameSeed(session, seed);
  sayResuming(session, terminal);
  return session;
}

function describePair({ player, opponent }: Duellists): string {
  return `"${player.name}" against "${opponent.name}"`;
}
