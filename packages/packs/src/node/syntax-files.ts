/**
 * Parsed YAML, kept so that no command parses a file again. The bundled packs' lies beside the bundle, and that of
 * a user's larger files in their cache folder. Each is checked against the text and the build that it is for, so a
 * stale or damaged one only costs time. Code that runs from source has no build, and keeps none.
 */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Syntax } from "../yaml/syntax.ts";
import type { SyntaxStore } from "../yaml/syntax-cache.ts";

const FOLDER_NAME = "syntax";
const BUILD_FILE = "build.txt";
/** A shorter file is parsed in a few milliseconds. */
const FEWEST_CHARACTERS = 8000;
const MOST_FILES = 200;

export class SyntaxFiles implements SyntaxStore {
  readonly #prebuilt: string;
  readonly #cache: string;
  #build: string | undefined;

  constructor(bundleFolder: string, cacheFolder: string) {
    this.#prebuilt = join(bundleFolder, FOLDER_NAME);
    this.#cache = join(cacheFolder, FOLDER_NAME);
  }

  read(path: string, text: string): Syntax | undefined {
    if (!this.#hasBuild()) return undefined;
    const prebuilt = textAt(join(this.#prebuilt, `${hashOf(text)}.json`));
    if (prebuilt) return JSON.parse(prebuilt);
    const [checksum, json] = textAt(join(this.#cache, hashOf(path))).split("\n");
    return json && checksum === this.#checksumOf(text, json) ? JSON.parse(json) : undefined;
  }

  write(path: string, text: string, syntax: Syntax): void {
    if (text.length < FEWEST_CHARACTERS || !this.#hasBuild()) return;
    const json = JSON.stringify(syntax);
    try {
      // It holds the text of the user's packs.
      mkdirSync(this.#cache, { recursive: true, mode: 0o700 });
      writeFileSync(join(this.#cache, hashOf(path)), `${this.#checksumOf(text, json)}\n${json}`);
      this.#removeOldest();
    } catch {
      // With a full disk or a home that cannot be written to, the file is parsed again next time.
    }
  }

  #hasBuild(): boolean {
    this.#build ??= textAt(join(this.#prebuilt, BUILD_FILE));
    return this.#build !== "";
  }

  #checksumOf(text: string, json: string): string {
    return hashOf(`${this.#build}${hashOf(text)}${hashOf(json)}`);
  }

  #removeOldest(): void {
    const paths = readdirSync(this.#cache).map((name) => join(this.#cache, name));
    if (paths.length <= MOST_FILES) return;
    const dated = paths.map((path) => ({ path, time: statSync(path).mtimeMs }));
    for (const { path } of dated.sort((a, b) => b.time - a.time).slice(MOST_FILES)) rmSync(path);
  }
}

/** A store for the build, which writes all that is parsed beside the bundle's scripts. */
export function prebuildingStore(bundleFolder: string): SyntaxStore {
  const folder = join(bundleFolder, FOLDER_NAME);
  const scripts = readdirSync(bundleFolder).filter((name) => name.endsWith(".js"));
  const build = hashOf(scripts.map((name) => textAt(join(bundleFolder, name))).join("\0"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, BUILD_FILE), build);
  return {
    read: () => undefined,
    write: (_, text, syntax) => writeFileSync(join(folder, `${hashOf(text)}.json`), JSON.stringify(syntax)),
  };
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Empty if it cannot be read. */
function textAt(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
