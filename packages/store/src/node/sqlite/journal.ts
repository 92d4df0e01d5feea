/** The layouts are those of https://www.sqlite.org/fileformat.html. */
import { readFileSync, realpathSync, rmSync } from "node:fs";

const MAGIC = Buffer.from("d9d505f920a163d7", "hex");
const HEADER = { records: 8, sectorSize: 20, pageSize: 24, length: 28 } as const;
/** A record is a page between its number and a checksum. */
const FIELD_BYTES = 4;
/** Where a database's first page counts its commits. */
export const COUNTER_OFFSET = 24;

/**
 * A process that is killed in a commit leaves a journal. SQLite plays that back into whatever file is at the path,
 * which ruins a backup that has been put there since. The journal's own file is at the commit before, or at that one.
 */
export function dropForeignJournal(path: string, readCounter: () => number): void {
  const file = `${realpathSync(path)}-journal`;
  const journal = contentsOf(file);
  const before = journal && counterIn(journal);
  if (!journal || before === undefined || [before, before + 1].includes(readCounter())) return;
  // If it has changed, it belongs to a live process that has gone on meanwhile.
  if (contentsOf(file)?.equals(journal)) rmSync(file, { force: true });
}

function counterIn(journal: Buffer): number | undefined {
  if (journal.length < HEADER.length || !journal.subarray(0, MAGIC.length).equals(MAGIC)) return undefined;
  const recordBytes = journal.readUInt32BE(HEADER.pageSize) + 2 * FIELD_BYTES;
  const start = journal.readUInt32BE(HEADER.sectorSize);
  const end = Math.min(journal.length, start + journal.readUInt32BE(HEADER.records) * recordBytes);
  for (let at = start; at + recordBytes <= end; at += recordBytes) {
    if (journal.readUInt32BE(at) === 1) return journal.readUInt32BE(at + FIELD_BYTES + COUNTER_OFFSET);
  }
  return undefined;
}

function contentsOf(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}
