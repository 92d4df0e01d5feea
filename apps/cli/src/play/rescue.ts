import { randomBytes } from "node:crypto";
import { homedir, tmpdir } from "node:os";
import { resolve } from "node:path";
import { type Log, TurnlogError, writeLog } from "@turnlog/core";
import type { Session } from "@turnlog/saves";
import { EventsLost } from "@turnlog/store";
import type { Terminal } from "@turnlog/terminal";

/** Runs a game. If the store loses it meanwhile, the error says where the game has been written to. */
export async function withRescue(
  session: Session,
  terminal: Terminal,
  play: () => Promise<void>,
): Promise<void> {
  await session.keepInMemory();
  try {
    await play();
  } catch (error) {
    if (!(error instanceof EventsLost) || error.rescuedTo !== undefined) throw error;
    const log = await session.keptLog();
    // The store may still have an earlier part of the game, under its own name.
    const name = `rescued-${randomBytes(3).toString("hex")}`;
    const file = log && (await writeSomewhere(log, name));
    if (file === undefined) throw error;
    throw new TurnlogError(error.message, {
      nextStep: `Your game, as it was last shown, has been rescued to ${file}. Bring it into a working store with: ${terminal.command("replay", "import", file, "--save", name)}`,
      cause: error,
    });
  }
}

async function writeSomewhere(log: Log, name: string): Promise<string | undefined> {
  const { writeAtomically } = await import("@turnlog/replay");
  const pieces: string[] = [];
  for await (const piece of writeLog(log)) pieces.push(piece);
  for (const folder of [".", homedir(), tmpdir()]) {
    const file = resolve(folder, `${name}.jsonl`);
    try {
      // As private as the store was, since it may land in a folder that others can read.
      await writeAtomically(file, pieces, 0o600);
      return file;
    } catch (error) {
      if (!(error instanceof TurnlogError)) throw error;
    }
  }
  return undefined;
}
