import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const REPOSITORY: string = fileURLToPath(new URL("../../..", import.meta.url));

/** The folder of outside data to check against. Tests that need it are skipped without it. */
export const referenceData: string | undefined = process.env.TURNLOG_REFERENCE_DATA
  ? resolve(REPOSITORY, process.env.TURNLOG_REFERENCE_DATA)
  : undefined;

/** A folder with these files in it, removed when the test ends. */
export function scratchFolder(files: Readonly<Record<string, string | Uint8Array>> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "turnlog-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** The path of a one-file pack. */
export function packFile(yaml: string): string {
  return join(scratchFolder({ "pack.yaml": yaml }), "pack.yaml");
}
