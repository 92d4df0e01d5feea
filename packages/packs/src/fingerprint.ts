import { createHash } from "node:crypto";
import { type PackFile, readPackFiles } from "./files.ts";
import { Problems } from "./problems.ts";

/** Changes whenever the packs or sprites at these paths do, at a fraction of the cost of loading them. */
export function fingerprintOf(sources: readonly string[]): string {
  const { files, failures } = filesAt(sources);
  return fingerprintOfFiles(files, failures);
}

export function filesAt(sources: readonly string[]): { files: PackFile[]; failures: string[] } {
  const problems = new Problems();
  const files = sources.flatMap((source) => readPackFiles(source, problems).yaml);
  return { files, failures: problems.sorted().map(({ file, message }) => file + message) };
}

/** A fingerprint from bytes already read, so that an edit made during a load is not taken as loaded. */
export function fingerprintOfFiles(files: readonly PackFile[], failures: readonly string[] = []): string {
  const hash = createHash("sha256").update(failures.join("\0"));
  for (const { path, bytes } of files) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest("hex");
}
