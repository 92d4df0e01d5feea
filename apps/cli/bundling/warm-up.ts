import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { loadProgram } from "../src/code-cache.ts";

/** V8 compiles a function when it first runs, so the cache is made after starting and resuming a game. */
const COMMANDS = ["play --save warm --seed warm --auto 40", "play --save warm", "battle --seed warm"];

/** A command that fails, as when a bundled pack is being edited, only makes the cache less complete. */
export async function makeCodeCache(bundle: URL): Promise<void> {
  const program = loadProgram(bundle);
  const folder = mkdtempSync(join(tmpdir(), "turnlog-build-"));
  const nowhere = new PassThrough().resume();
  try {
    for (const command of COMMANDS) {
      const streams = { stdin: Readable.from([]), stdout: nowhere, stderr: nowhere };
      await program.run(command.split(" "), streams, { TURNLOG_STORE: join(folder, "store.db") });
    }
    program.saveCache();
  } finally {
    // Windows cannot remove the store until the driver lets go of it, which is no reason to fail a build.
    await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}
