import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const REPOSITORY: string = fileURLToPath(new URL("../../..", import.meta.url));

/** The folder of outside data to check against. Tests that need it are skipped without it. */
export const referenceData: string | undefined = process.env.TURNLOG_REFERENCE_DATA
  ? resolve(REPOSITORY, process.env.TURNLOG_REFERENCE_DATA)
  : undefined;

const MEMORY_FOLDER = "/dev/shm";
const GIBIBYTE = 1024 ** 3;

/** In memory where there is room, since every answer that a test saves would otherwise wait for the disk. */
const SCRATCH = hasRoom(MEMORY_FOLDER) ? MEMORY_FOLDER : tmpdir();

function hasRoom(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > GIBIBYTE;
}

/** A folder with these files in it, removed when the test ends. */
export function scratchFolder(files: Readonly<Record<string, string | Uint8Array>> = {}): string {
  const folder = mkdtempSync(join(SCRATCH, "turnlog-"));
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

/** Every file under a folder, by its path from there with forward slashes. */
export function filesIn(folder: string): Map<string, Buffer> {
  return new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name))]),
  );
}
