import { dirname, join, relative } from "#path";
import { inFolderOrder, isHidden, stepsOf } from "../files/entry-names.ts";
import { attempt, type PackFiles, refusalOf, TOO_DEEP, YAML_NAME } from "../files/files.ts";
import { NESTING } from "../problems/limits.ts";
import type { Problems } from "../problems/problems.ts";
import { startOf } from "../problems/spot.ts";
import type { FileTree, FoundFile } from "./workspace.ts";

interface MappedFile extends FoundFile {
  /** As in `/home/ash/marsh.zip/marsh/pack.yaml`. */
  readonly path: string;
  /** The names of its folders, and then its own. */
  readonly steps: readonly string[];
}

/** Files by name, such as those of a zip, seen as a folder at `root`. */
export class FileMap implements FileTree {
  readonly root: string;
  readonly #files = new Map<string, MappedFile>();
  readonly #inLowerCase = new Map<string, MappedFile>();

  constructor(root: string, files: Iterable<readonly [name: string, file: FoundFile]>) {
    this.root = root;
    for (const [written, { size, read }] of files) {
      const steps = stepsOf(written.normalize("NFC"));
      const file = { path: join(root, ...steps), steps, size, read };
      this.#files.set(steps.join("/"), file);
      this.#inLowerCase.set(steps.join("/").toLowerCase(), file);
    }
  }

  /** The folder that holds all of it, which most tools put around what they zip. */
  get topFolder(): string {
    const [first, ...others] = this.#filesUnder(this.root).map(({ steps }) => steps.slice(0, -1));
    const shared = first ?? [];
    const parting = shared.findIndex((step, depth) => others.some((steps) => steps[depth] !== step));
    return join(this.root, ...(parting < 0 ? shared : shared.slice(0, parting)));
  }

  has(path: string): boolean {
    return !this.isFolder(path) || this.#filesUnder(path).length > 0;
  }

  isFolder(path: string): boolean {
    return this.findFile(path) === undefined;
  }

  identityOf(path: string): string {
    return path;
  }

  namesIn(folder: string): string[] {
    const depth = this.#stepsTo(folder).length;
    return [...new Set(this.#filesUnder(folder).flatMap(({ steps }) => steps[depth] ?? []))];
  }

  readPackFiles(root: string, problems: Problems): PackFiles {
    const only = this.findFile(root);
    const all = only ? [only] : this.#filesUnder(root);
    const yaml = all.filter((file) => file === only || YAML_NAME.test(file.path));
    const deepest = this.#stepsTo(root).length + NESTING + 1;
    const refusal = all.some(({ steps }) => steps.length > deepest)
      ? TOO_DEEP
      : refusalOf({
          bytes: yaml.reduce((sum, { size }) => sum + size, 0),
          files: all.length,
          folders: new Set(all.map(({ path }) => dirname(path))).size,
        });
    if (refusal) problems.fatal(startOf(root), refusal);
    return {
      yaml: (refusal ? [] : yaml).flatMap(({ path, read }) => {
        const bytes = attempt(path, problems, read);
        return bytes ? [{ path, bytes }] : [];
      }),
      others: all.filter((file) => file !== only && !YAML_NAME.test(file.path)).map(({ path }) => path),
    };
  }

  /** In any case, if it is not there as written: the author's own system may not tell the two apart. */
  findFile(path: string): MappedFile | undefined {
    const name = this.#stepsTo(path).join("/");
    return this.#files.get(name) ?? this.#inLowerCase.get(name.toLowerCase());
  }

  /** All that are not hidden, at any depth. */
  #filesUnder(folder: string): MappedFile[] {
    const start = this.#stepsTo(folder);
    return [...this.#files.values()]
      .filter(({ steps }) => start.every((step, depth) => steps[depth] === step))
      .filter(({ steps }) => steps.length > start.length && !isHidden(steps.slice(start.length)))
      .sort((a, b) => inFolderOrder(a.steps, b.steps));
  }

  #stepsTo(path: string): string[] {
    return stepsOf(relative(this.root, path).replaceAll("\\", "/").normalize("NFC"));
  }
}
