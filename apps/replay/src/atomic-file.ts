import { randomUUID } from "node:crypto";
import { createWriteStream, openSync, rmSync } from "node:fs";
import { open, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { explainFileError, fileKindOf, SIGNATURE_BYTES, TurnlogError } from "@turnlog/core";
import { beforeEnding } from "@turnlog/terminal";

type Pieces = AsyncIterable<string> | Iterable<string | Uint8Array>;

/** Afterwards `path` holds either all of the text or whatever it held before. `mode` is for a new file. */
export async function writeAtomically(path: string, pieces: Pieces, mode?: number): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (existing === undefined) return await replace(path, pieces, mode);
    // Renaming would put a plain file in the place of a device or a pipe.
    if (!existing.isFile()) return await writeFile(path, pieces);
    await assertNoDatabase(path);
    await replace(await realpath(path), pieces, existing.mode);
  } catch (error) {
    throw explainFileError(error, `Cannot write ${path}`);
  }
}

async function replace(path: string, pieces: Pieces, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.turnlog-${randomUUID()}.tmp`);
  const discard = (): void => rmSync(draft, { force: true });
  const callOff = beforeEnding(discard);
  try {
    // Opened at once, or the file could appear after a signal has discarded it.
    const fd = openSync(draft, "wx", mode);
    await pipeline(pieces, createWriteStream(draft, { fd, flush: true }));
    await rename(draft, path);
  } finally {
    callOff();
    discard();
  }
}

/** An output file and `--store` are easily mixed up, and that slip would cost every save. */
async function assertNoDatabase(path: string): Promise<void> {
  const file = await open(path);
  const { buffer } = await file.read({ buffer: Buffer.alloc(SIGNATURE_BYTES) }).finally(() => file.close());
  if (fileKindOf(buffer)?.family !== "database") return;
  throw new TurnlogError(`${path} is a database, so it was not overwritten.`, {
    nextStep: "Give the output another name.",
  });
}
