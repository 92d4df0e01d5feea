import { createHash } from "node:crypto";
import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { basename, dirname, join, parse, resolve } from "node:path";
import { explainFileError, TurnlogError } from "@turnlog/core";
import { isInside } from "@turnlog/packs";
import { writeAtomically } from "@turnlog/replay";
import { Rejection } from "@turnlog/web";
import type { Part, ServedPack } from "../folders/disk-protocol.ts";
import { differences, type StoredFile, type WriteOutcome } from "../folders/folder.ts";
import { isAssetFile, pathProblem } from "../folders/pack-files.ts";
import { fileAt, type ListedFile, type Listing, PackLister, routeTo } from "./pack-listing.ts";

/** The pack that `turnlog studio` edits: a folder, or one file with its pictures. */
export class PackOnDisk {
  readonly served: ServedPack;
  readonly #root: string;
  readonly #folder: string;
  readonly #lister = new PackLister();
  readonly #versions = new Map<string, { readonly stamp: string; readonly version: string }>();
  #turn: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    const given = resolve(path);
    const isFolder = statSync(given).isDirectory();
    // A linked file lies where its link leads, and is written there.
    this.#root = isFolder ? given : realpathSync(given);
    this.#folder = isFolder ? given : dirname(this.#root);
    const folder = routeTo(this.#folder, parse(this.#folder).root);
    this.served = { path: this.#root, folder, file: isFolder ? undefined : basename(this.#root) };
  }

  /** Differs whenever `read` may have news. It reads no file that has not changed. */
  stamp(part: Part): string {
    return hashOf([...this.#list(part)].map(([path, { stamp }]) => `${path}\0${stamp}`).join("\0"));
  }

  read(part: Part, known: ReadonlyMap<string, string>): Map<string, StoredFile | undefined> {
    const listing = this.#list(part);
    // A picture that has just been added to a pack of one file may not be named in it yet.
    for (const path of part === "own" && this.served.file ? known.keys() : []) {
      const file = this.#mayWrite(path) ? fileAt(join(this.#folder, path), this.#folder) : undefined;
      if (file) listing.set(join(this.#folder, path), file);
    }
    const now = [...listing].map(
      ([path, file]) =>
        [routeTo(path, this.#folder), { file, version: this.#versionOf(path, file) }] as const,
    );
    return new Map(
      [...differences(known, new Map(now))].map(([path, listed]) => [path, listed && stored(listed.file)]),
    );
  }

  /** Writes take turns, so that two tabs cannot both pass the comparison. */
  write(path: string, bytes: Uint8Array | undefined, basedOn: string | undefined): Promise<WriteOutcome> {
    const writing = this.#turn.then(() => this.#swap(path, bytes, basedOn));
    this.#turn = writing.catch(() => undefined);
    return writing.catch((error: unknown) => {
      throw explainFileError(error, `Cannot write ${path}`);
    });
  }

  async #swap(
    path: string,
    bytes: Uint8Array | undefined,
    basedOn: string | undefined,
  ): Promise<WriteOutcome> {
    const target = this.#targetOf(path);
    const file = fileAt(target, this.#folder);
    if (file === undefined && lstatSync(target, { throwIfNoEntry: false }))
      throw new Rejection(
        403,
        `"${path}" is a folder, or a link that leads outside the pack.`,
        "Give the file another name.",
      );
    const theirs = file && stored(file);
    if (theirs?.version !== basedOn) return { kind: "changed", theirs };
    if (bytes === undefined) await rm(target, { force: true });
    else {
      await mkdir(dirname(target), { recursive: true });
      await writeAtomically(target, [bytes]);
    }
    return { kind: "written", version: bytes && hashOf(bytes) };
  }

  #mayWrite(path: string): boolean {
    const { file } = this.served;
    return path === file || (pathProblem(path) === undefined && (file === undefined || isAssetFile(path)));
  }

  #targetOf(path: string): string {
    if (!this.#mayWrite(path)) {
      const reason = pathProblem(path) ?? "This pack is one file, with its pictures.";
      throw new Rejection(
        403,
        `The studio does not write "${path}". ${reason}`,
        "Rename or delete that file.",
      );
    }
    const target = join(this.#folder, path);
    let existing = dirname(target);
    while (!existsSync(existing)) existing = dirname(existing);
    if (isInside(realpathSync(this.#folder), realpathSync(existing))) return target;
    throw new Rejection(
      403,
      `"${path}" is behind a link that leads outside the pack.`,
      "Give the file another name.",
    );
  }

  #list(part: Part): Listing {
    try {
      return part === "own" ? this.#lister.filesOf(this.#root) : this.#lister.extendedBy(this.#root);
    } catch (error) {
      throw error instanceof TurnlogError ? error : explainFileError(error, `Cannot read ${this.#root}`);
    }
  }

  #versionOf(path: string, { stamp, read }: ListedFile): string {
    const known = this.#versions.get(path);
    const version = known?.stamp === stamp ? known.version : hashOf(read());
    this.#versions.set(path, { stamp, version });
    return version;
  }
}

function stored(file: ListedFile): StoredFile {
  const bytes = file.read();
  return { bytes, version: hashOf(bytes) };
}

function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url");
}
