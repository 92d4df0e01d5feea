import { type PackFile, partsOf } from "../files/files.ts";
import { Problems } from "../problems/problems.ts";
import { DISK } from "./disk.ts";

/** Changes whenever the packs or sprites at these paths do, at a fraction of the cost of loading them. */
export function fingerprintOf(sources: readonly string[]): string {
  const { files, failures } = filesAt(sources);
  return fingerprintOfFiles(files, failures);
}

export function filesAt(sources: readonly string[]): { files: PackFile[]; failures: string[] } {
  const problems = new Problems(DISK);
  const files = sources.flatMap((source) => DISK.files.readPackFiles(source, problems).yaml);
  return { files, failures: problems.sorted().map(({ file, message }) => file + message) };
}

export function fingerprintOfFiles(files: readonly PackFile[], failures: readonly string[] = []): string {
  return DISK.hash([failures.join("\0"), ...partsOf(files)]);
}
