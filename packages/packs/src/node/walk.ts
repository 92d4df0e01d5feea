/** Finding and reading a pack's files on the disk, within the limits, and without ever leaving its folder. */
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt, type PackFiles, refusalOf, TOO_DEEP, YAML_NAME } from "../files/files.ts";
import { NESTING } from "../problems/limits.ts";
import type { Problems } from "../problems/problems.ts";
import { isInside, startOf } from "../problems/spot.ts";
import { isZipAt, wrongKindAt } from "./file-kind.ts";

export function readPackFiles(root: string, problems: Problems): PackFiles {
  const walk = new Walk(root, problems);
  const refusal = walk.refusal();
  if (refusal) {
    const isOneFile = walk.yaml.includes(root) && !isZipAt(root);
    const mistake = isOneFile ? attempt(root, problems, () => wrongKindAt(root)) : undefined;
    problems.fatal(startOf(root), mistake ?? refusal);
  }
  const yaml = (refusal ? [] : walk.yaml).flatMap((path) => {
    const bytes = attempt(path, problems, () => readFileSync(path));
    return bytes ? [{ path, bytes }] : [];
  });
  return { yaml, others: walk.others };
}

class Walk {
  readonly yaml: string[] = [];
  readonly others: string[] = [];
  readonly #root: string;
  readonly #problems: Problems;
  readonly #seen = new Set<string>();
  #bytes = 0;
  #files = 0;
  #folders = 0;

  constructor(root: string, problems: Problems) {
    this.#root = root;
    this.#problems = problems;
    attempt(root, problems, () => (statSync(root).isDirectory() ? this.#folder(root, 0) : this.#file(root)));
  }

  refusal(): string | undefined {
    return refusalOf({ bytes: this.#bytes, files: this.#files, folders: this.#folders });
  }

  #folder(folder: string, depth: number): void {
    if (depth > NESTING) {
      this.#problems.fatal(startOf(folder), TOO_DEEP);
      return;
    }
    const items = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
    for (const item of items.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (this.refusal()) return;
      const path = join(folder, item.name);
      if (item.isDirectory()) this.#folders++;
      else this.#files++;
      attempt(path, this.#problems, () => this.#item(path, item, depth));
    }
  }

  #item(path: string, item: Dirent, depth: number): void {
    if (item.isDirectory()) this.#folder(path, depth + 1);
    else if (item.isSymbolicLink()) this.#link(path);
    else if (YAML_NAME.test(path)) this.#file(path);
    else this.others.push(path);
  }

  /** A link to a folder is never followed: inside the pack, the folder itself is read. */
  #link(path: string): void {
    const isYaml = YAML_NAME.test(path);
    if (!isYaml && !statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      this.others.push(path);
    } else if (!isInside(realpathSync(this.#root), realpathSync(path))) {
      const advice = 'Copy what it leads to into the pack, or name that under "extends".';
      this.#problems.fatal(startOf(path), `This link leads outside the pack's folder. ${advice}`);
    } else if (isYaml) {
      this.#file(path);
    }
  }

  #file(path: string): void {
    const stats = statSync(path);
    if (!stats.isFile()) {
      this.#problems.fatal(startOf(path), "This is not an ordinary file. Save the pack as a file on disk.");
      return;
    }
    const real = realpathSync(path);
    if (this.#seen.has(real)) return;
    this.#seen.add(real);
    this.#bytes += stats.size;
    this.yaml.push(path);
  }
}
