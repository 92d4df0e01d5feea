import type { Streams } from "./terminal.ts";

/** Windows has no job control. */
export const CAN_SUSPEND: boolean = process.platform !== "win32";

const WHOLE_JOB = 0;

/**
 * Does what Ctrl-Z would if keys were not being read raw, and returns after `fg`. The whole job must stop: under
 * `npm start` the shell waits for npm, and would never get the terminal back if this process stopped alone.
 */
export function suspend(stdin: Streams["stdin"]): void {
  stdin.setRawMode?.(false);
  process.kill(WHOLE_JOB, "SIGTSTP");
  stdin.setRawMode?.(true);
}

/** A shell resets the terminal while a job is stopped, unknown to Node, which skips what it takes for no change. */
export function retakeKeys(stdin: Streams["stdin"]): void {
  stdin.setRawMode?.(false);
  stdin.setRawMode?.(true);
}
