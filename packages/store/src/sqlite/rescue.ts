import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, parse } from "node:path";
import { EventsLost } from "../errors.ts";
import { Connection } from "./connection.ts";

/** A file that was deleted can be read for as long as it is open, so this is the last chance to copy it. */
export function rescue(connection: Connection, path: string): EventsLost {
  const name = `${parse(path).name}-rescued-${randomBytes(3).toString("hex")}.db`;
  const rescuedTo = [dirname(path), homedir(), tmpdir()]
    .map((folder) => join(folder, name))
    .find((target) => tryCopy(connection, target));
  return new EventsLost(
    `The store ${path}, or a file beside it, was deleted, moved or replaced while it was open, so nothing more can be saved in it.`,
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
  try {
    // Private, since it may land in a folder that others can read.
    writeFileSync(target, "", { flag: "wx", mode: 0o600 });
  } catch {
    return false;
  }
  try {
    connection.prepared("VACUUM store INTO ?").run(target);
    const copy = new Connection(target);
    copy.exec("PRAGMA store.journal_mode = WAL");
    copy.close();
    return true;
  } catch {
    rmSync(target, { force: true });
    return false;
  }
}
