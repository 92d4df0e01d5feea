/** Reads each pack once, whether it lies in the workspace, in a zip or in a bundle. */
import { TurnlogError } from "@turnlog/core";
import { join, relative, sep } from "#path";
import { INDEX_FILE, type IndexedPack, parseIndex } from "../files/bundle-index.ts";
import { type PackFile, type PackFiles, partsOf } from "../files/files.ts";
import { type Pack, readPack } from "../pack/pack.ts";
import type { ReadPacks } from "../pack/read-packs.ts";
import type { Problems } from "../problems/problems.ts";
import { startOf } from "../problems/spot.ts";
import { quoted } from "../problems/wording.ts";
import { locateBundled, locatePack, locateZipped, type PackLocation } from "../workspace/locate.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { openZip } from "../zip/open.ts";

const NO_FILES: PackFiles = { yaml: [], others: [] };

export class PackReader {
  /** Every path in the workspace at which a pack was looked for, with what was read there. */
  readonly sources = new Map<string, readonly PackFile[]>();
  readonly #workspace: Workspace;
  readonly #problems: Problems;
  readonly #known: ReadPacks | undefined;
  readonly #packs = new Map<string, Pack>();
  readonly #parents = new Map<Pack, readonly Pack[]>();

  constructor(workspace: Workspace, problems: Problems, known?: ReadPacks) {
    this.#known = known;
    this.#workspace = workspace;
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
    const location = this.#unzipped(given);
    if (location === undefined) return this.#unreadable(given);
    const index = join(location.root, INDEX_FILE);
    const isBundle = (location.zip ?? this.#workspace.files).has(index);
    if (!isBundle) return this.#parse(location, this.#filesAt(location));
    const [file] = this.#filesAt({ ...location, root: index }).yaml;
    return (
      this.#readBundle(location, file ? parseIndex(file, this.#problems) : []) ?? this.#unreadable(given)
    );
  }

  /** Nothing if it is a zip that cannot be read, in which case the reason has been reported. */
  #unzipped(given: PackLocation): PackLocation | undefined {
    if (given.zip || !this.#workspace.isZipAt(given.root)) return given;
    const [file] = this.#filesAt(given).yaml;
    try {
      return file && locateZipped(openZip(file));
    } catch (error) {
      if (!(error instanceof TurnlogError)) throw error;
      this.#problems.fatal(startOf(given.root), error.message);
      return undefined;
    }
  }

  #parse(location: PackLocation, files: PackFiles): Pack {
    const pack = readPack(location, files, this.#workspace, this.#problems, this.#known?.files);
    return this.#known?.sameAs(pack) ?? pack;
  }

  #filesAt({ root, zip }: PackLocation): PackFiles {
    if (zip) return zip.readPackFiles(root, this.#problems);
    const files = this.#workspace.files.readPackFiles(root, this.#problems);
    this.sources.set(root, files.yaml);
    return files;
  }

  /** Gives the pack that was bundled, which is the last. */
  #readBundle(bundle: PackLocation, index: readonly IndexedPack[]): Pack | undefined {
    const opened = new Map<string, Pack>();
    for (const indexed of index) {
      const { zip, root } = bundle;
      const path = join(root, indexed.path);
      const found = locatePack(this.#workspace, path, { folder: root, zip });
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
    const identity =
      (builtin && locateBundled(this.#workspace, id)?.identity) || this.#workspace.hash(partsOf(portable));
    const known = this.#packs.get(identity);
    if (known) return known;
    const pack = this.#parse({ ...location, identity }, files);
    this.#packs.set(identity, pack);
    this.#parents.set(pack, parents);
    return pack;
  }

  /** It holds nothing and extends nothing, so the problem that was reported stays the only one. */
  #unreadable(location: PackLocation): Pack {
    const pack = this.#parse(location, NO_FILES);
    this.#parents.set(pack, []);
    return pack;
  }
}
