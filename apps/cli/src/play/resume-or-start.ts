import { summaryAt, TurnlogError } from "@turnlog/core";
import { NameTaken, type SaveEntry, type Saves, type Session } from "@turnlog/saves";
import type { Terminal } from "@turnlog/terminal";

interface Ways<Launched> {
  resume(save: SaveEntry): Promise<Launched>;
  start(): Promise<Launched>;
}

/** Repeating a launch command resumes what it started. */
export async function resumeOrStart<Launched>(
  saves: Saves,
  name: string | undefined,
  ways: Ways<Launched>,
): Promise<Launched> {
  for (;;) {
    const existing = name === undefined ? undefined : await saves.catalogue.find(name);
    if (existing) return ways.resume(existing);
    try {
      return await ways.start();
    } catch (error) {
      // Another process has just taken the name: join that save, or pick the next free name.
      if (!(error instanceof NameTaken)) throw error;
    }
  }
}

/** For a command line that contradicts the save that it names. `how` follows the save's name. */
export function contradicted({ name }: SaveEntry, how: string): TurnlogError {
  return new TurnlogError(`The save "${name}" ${how}.`, {
    nextStep: "Leave that out to resume it, or start another save with a different --save.",
  });
}

export function assertSameSeed({ save, head }: Session, seed: string | undefined): void {
  if (seed !== undefined && seed !== head.seed) {
    throw contradicted(save, `has the seed "${head.seed}", not "${seed}"`);
  }
}

export function sayResuming({ save, head }: Session, terminal: Terminal): void {
  terminal.lines([{ text: `Resuming "${save.name}": ${summaryAt(head)}.`, tone: "strong" }]);
}
