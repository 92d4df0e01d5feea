/** The three things that `publish` can write. Each replaces only its own earlier output. */
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { explainFileError, TurnlogError } from "@turnlog/core";
import { writeAtomically } from "@turnlog/replay";
import { PAGE_FILE } from "@turnlog/web";
import {
  FILES_FOLDER,
  type Imprint,
  imprintOf,
  type Publication,
  publishedFile,
  publishedSite,
  publishedZip,
} from "@turnlog/web/publish";
import { strFromU8, unzipSync } from "fflate";

interface Output {
  readonly nextStep: string;
  /** The page of an earlier output at this path, which exists. */
  pageAt(path: string): Promise<string | undefined>;
  /** Returns how many bytes it wrote. */
  write(path: string, publication: Publication): Promise<number>;
}

const FOLDER: Output = {
  nextStep: "Put that folder on any file host, such as GitHub Pages.",
  async pageAt(path) {
    const page = join(path, PAGE_FILE);
    return existsSync(page) ? readFile(page, "utf8") : undefined;
  },
  async write(path, publication) {
    const files = await publishedSite(publication);
    await mkdir(join(path, FILES_FOLDER), { recursive: true });
    for (const [name, bytes] of files) await writeAtomically(join(path, name), [bytes]);
    for (const name of await readdir(join(path, FILES_FOLDER))) {
      const isHashed = /-\w{8,}\.\w+$/.test(name);
      if (isHashed && !files.has(`${FILES_FOLDER}/${name}`)) await rm(join(path, FILES_FOLDER, name));
    }
    return [...files.values()].reduce((sum, { length }) => sum + length, 0);
  },
};

const ZIP: Output = {
  nextStep: 'Upload it to itch.io as an HTML project, and tick "This file will be played in the browser".',
  async pageAt(path) {
    const bytes = await readFile(path);
    try {
      const page = unzipSync(bytes, { filter: ({ name }) => name === PAGE_FILE })[PAGE_FILE];
      return page && strFromU8(page);
    } catch {
      return undefined;
    }
  },
  write: async (path, publication) => writeOne(path, await publishedZip(publication)),
};

const ONE_FILE: Output = {
  nextStep: "Open it in a browser, or send it to a friend.",
  pageAt: (path) => readFile(path, "utf8"),
  write: async (path, publication) => writeOne(path, Buffer.from(await publishedFile(publication))),
};

export function outputFor(path: string): Output {
  if (/\.zip$/i.test(path)) return ZIP;
  return /\.html?$/i.test(path) ? ONE_FILE : FOLDER;
}

/** What was published there before, if anything. It fails if the path holds anything else. */
export async function earlierAt(path: string, output: Output): Promise<Imprint | undefined> {
  try {
    if (!existsSync(path) || (output === FOLDER && (await isVacant(path)))) return undefined;
    const imprint = imprintOf((await output.pageAt(path)) ?? "");
    if (imprint) return imprint;
  } catch (error) {
    throw explainFileError(error, `Cannot publish to ${path}`);
  }
  throw new TurnlogError(`"${path}" already exists and is not a published game, so it was not overwritten.`, {
    nextStep: "Give the output a name of its own.",
  });
}

/** A new Git repository is, and so is what an interrupted run left. */
async function isVacant(path: string): Promise<boolean> {
  if (!(await stat(path)).isDirectory()) return false;
  return (await readdir(path)).every((name) => name.startsWith(".") || name === FILES_FOLDER);
}

async function writeOne(path: string, bytes: Uint8Array): Promise<number> {
  await mkdir(dirname(path), { recursive: true });
  await writeAtomically(path, [bytes]);
  return bytes.length;
}
