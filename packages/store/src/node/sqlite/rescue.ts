import { randomBytes } from "node:crypto";
import { closeSync, fsyncSync, openSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, parse } from "node:path";
import { EventsLost } from "../../port/errors.ts";
import type { Connection } from "./connection.ts";
import { PRIVATE_FILE } from "./files.ts";

/** A file that was deleted can be read for as long as it is open, so this is the last chance to copy it. */
export function rescue(connection: Connection, path: string): EventsLost {
  const name = `${parse(path).name}-rescued-${randomBytes(3).toString("hex")}.db`;
  const rescuedTo = [dirname(path), homedir(), tmpdir()]
    .map((folder) => join(folder, name))
    .find((target) => tryCopy(connection, target));
  return new EventsLost(
    `The store ${path} was deleted, moved or replaced while it was open, so nothing more can be saved in it.`,
    {
      nextStep:
        rescuedTo === undefined
          ? "No copy of it could be made. Restore it from a backup."
          : `All that it held has been rescued to ${rescuedTo}. To go on, start again with that file as --store.`,
      rescuedTo,
    },
  );
}

function tryCopy(connection: Connection, target: string): boolean {
  let copy: number | undefined;
  try {
    copy = openSync(target, "wx", PRIVATE_FILE);
    connection.copyTo(copy);
    fsyncSync(copy);
    return true;
  } catch {
    if (copy !== undefined) rmSync(target, { force: true });
    return false;
  } finally {
    if (copy !== undefined) closeSync(copy);
  }
}
