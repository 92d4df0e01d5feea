/** Tidying up when the process ends in the middle of something, where no `finally` would run. */
import { constants } from "node:os";

const SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM"] as const;
const SIGNALLED_STATUS = 128;

const chores = new Set<() => void>();

/**
 * Runs `chore` if a signal or `process.exit` ends the process, the newest chore first, and with no waiting.
 * Returns a function that calls it off. While there is a chore, signals are heard only between turns of the
 * event loop, so long work must pause now and then.
 */
export function beforeEnding(chore: () => void): () => void {
  if (chores.size === 0) listen();
  chores.add(chore);
  return () => {
    if (chores.delete(chore) && chores.size === 0) stopListening();
  };
}

function listen(): void {
  // First in line, so that a `once` listener can still be counted.
  for (const signal of SIGNALS) process.prependListener(signal, endBy);
  process.on("exit", doChores);
}

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, endBy);
  process.off("exit", doChores);
}

function endBy(signal: NodeJS.Signals): void {
  // A command that listens for the signal, as a prompt does for Ctrl-C, ends in its own way.
  if (process.listenerCount(signal) > 1) return;
  doChores();
  stopListening();
  // Dying of the signal itself is what stops a shell's loop. Windows has no such thing.
  if (process.platform !== "win32") process.kill(process.pid, signal);
  process.exit(SIGNALLED_STATUS + constants.signals[signal]);
}

function doChores(): void {
  for (const chore of [...chores].reverse()) {
    chores.delete(chore);
    try {
      chore();
    } catch {
      // As when the terminal has gone. There is nobody to tell, and the other chores are still to do.
    }
  }
}
