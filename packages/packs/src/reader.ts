/** Reads each pack once, whether it lies on the disk, in a zip or in a bundle. */
import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { type PackFile, type PackFiles, readPackFiles } from "./files.ts";
import { fingerprintOfFiles } from "./fingerprint.ts";
import { locateBundled, locatePack, type PackLocation } from "./locate.ts";
import { type Pack, readPack } from "./pack.ts";
import type { Problems } from "./problems.ts";
import { INDEX_FILE, type IndexedPack, parseIndex } from "./sharing/bundle-index.ts";
import { locateInZip, locateZipped, readZippedFiles } from "./sharing/zipped-pack.ts";
import { startOf } from "./spot.ts";
import { quoted } from "./wording.ts";
import { isZipAt } from "./wrong-kind.ts";

const NO_FILES: PackFiles = { yaml: [], others: [] };

export class PackReader {
  /** Every path on the disk at which a pack was looked for, with what was read there. */
  readonly sources = new Map<string, readonly PackFile[]>();
  readonly #problems: Problems;
  readonly #packs = new Map<string, Pack>();
  readonly #parents = new Map<Pack, readonly Pack[]>();

  constructor(problems: Problems) {
    this.#problems = problems;
  }

  open(location: PackLocation): Pack {
    const pack = this.#packs.get(location.identity) ?? this.#read(location);
    this.#packs.set(location.identity, pack);
    return pack;
  }

  /** For a pack in a bundle, the others there that it extends. */
  parentsOf(pack: Pack): readonly Pack[] | undefined {
    return this.#parents.get(pack);
  }

  /** Nothing is at this path, but whoever watches the packs should hear when something is. */
  miss(path: string): void {
    this.sources.set(path, []);
  }

  #read(given: PackLocation): Pack {
    const location = !given.zip && isZipAt(given.root) ? this.#insideZip(given.root) : given;
    if (location === undefined) return this.#unreadable(given);
    const index = join(location.root, INDEX_FILE);
    const isBundle = location.zip ? location.zip.fileAt(index) !== undefined : existsSync(index);
    if (!isBundle) return readPack(location, this.#filesAt(location), this.#problems);
    const [file] = this.#filesAt({ ...location, root: index }).yaml;
    return (
      this.#readBundle(location, file ? parseIndex(file, this.#problems) : []) ?? this.#unreadable(given)
    );
  }

  #insideZip(root: string): PackLocation | undefined {
    const [file] = this.#filesAt({ root }).yaml;
    return file && locateZipped(file, this.#problems);
  }

  #filesAt({ root, zip }: Pick<PackLocation, "root" | "zip">): PackFiles {
    if (zip) return readZippedFiles(zip, root, this.#problems);
    const files = readPackFiles(root, this.#problems);
    this.sources.set(root, files.yaml);
    return files;
  }

  /** Gives the pack that was bundled, which is the last. */
  #readBundle(bundle: PackLocation, index: readonly IndexedPack[]): Pack | undefined {
    const opened = new Map<string, Pack>();
    for (const indexed of index) {
      const { zip, root } = bundle;
      const path = join(root, indexed.path);
      const found = zip ? locateInZip(zip, path, root) : locatePack(path, root);
      if (found?.root !== path) {
        const message = `The bundle lacks its pack ${quoted(indexed.path)}. Ask for a new copy.`;
        this.#problems.fatal(startOf(join(root, INDEX_FILE)), message);
        return undefined;
      }
      const reference = indexed === index.at(-1) ? bundle.reference : path;
      const parents = indexed.extends.flatMap((parent) => opened.get(parent) ?? []);
      opened.set(indexed.path, this.#openCopy({ ...found, reference, id: indexed.id }, indexed, parents));
    }
    return [...opened.values()].at(-1);
  }

  /** Bundles that are layered often hold the same pack. It must be applied once, or it would undo the first bundle. */
  #openCopy(location: PackLocation, { id, builtin }: IndexedPack, parents: readonly Pack[]): Pack {
    const files = this.#filesAt(location);
    const portable = files.yaml.map(({ path, bytes }) => ({
      path: `${id}/${relative(location.folder, path).replaceAll(sep, "/")}`,
      bytes,
    }));
    const identity = (builtin && locateBundled(id)?.identity) || fingerprintOfFiles(portable);
    const known = this.#packs.get(identity);
    if (known) return known;
    const pack = readPack({ ...location, identity }, files, this.#problems);
    this.#packs.set(identity, pack);
    this.#parents.set(pack, parents);
    return pack;
  }

  /** It holds nothing and extends nothing, so the problem that was reported stays the only one. */
  #unreadable(location: PackLocation): Pack {
    const pack = readPack(location, NO_FILES, this.#problems);
    this.#parents.set(pack, []);
    return pack;
  }
}
