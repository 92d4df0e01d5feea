import { type ContentSchema, type Path, TurnlogError } from "@turnlog/core";
import type { Change, Draft } from "../draft/draft.ts";
import { isYamlFile } from "../draft/draft-file.ts";
import { applyEdits, type TextEdit } from "../draft/text-edit.ts";
import { headedBy, type ParsedFile, parseFile } from "./parsed-file.ts";
import { rankOf, type Site, siteIn } from "./site.ts";

export type Files = Pick<Draft, "paths" | "text">;

/** Where a path is written, or else where it belongs. */
export interface Found {
  readonly path: string;
  readonly file: ParsedFile;
  /** Nothing in a file that holds no keys. */
  readonly site: Site | undefined;
}

/** By path. A form asks about the same entry again and again. */
const lastParsed = new Map<string, { entry: string; text: string; root: ContentSchema; file: ParsedFile }>();

/** A pack's YAML files, with the changes that have been made to them so far. */
export class PackFiles {
  readonly changes: Change[] = [];
  readonly #files: Files;
  readonly #root: ContentSchema;
  readonly #texts = new Map<string, string>();

  constructor(files: Files, root: ContentSchema) {
    this.#files = files;
    this.#root = root;
  }

  paths(): string[] {
    const paths = new Set([...this.#files.paths(), ...this.#texts.keys()]);
    return [...paths].filter((path) => isYamlFile(path) && !/(^|\/)\./.test(path));
  }

  text(path: string): string {
    return this.#texts.get(path) ?? this.#files.text(path) ?? "";
  }

  edit(path: string, edits: readonly TextEdit[]): void {
    if (edits.length === 0) return;
    const { text } = applyEdits(this.text(path), edits);
    const exists = this.paths().includes(path);
    this.changes.push(exists ? { kind: "edit", path, edits } : { kind: "put", path, content: text });
    this.#texts.set(path, text);
  }

  /** Throws if the path may lie in YAML that cannot be read. */
  find(path: Path): Found {
    const [section = "", entry = section] = path.map(String);
    const candidates = this.paths()
      .filter((each) => this.text(each).includes(section))
      .map((each) => this.#findIn(each, path, entry));
    const rank = ({ site }: Found): number => (site ? rankOf(site) : 0);
    const best = candidates.toSorted((a, b) => rank(a) - rank(b)).at(-1);
    const isWritten = best !== undefined && rank(best) >= Math.min(2, path.length);
    const broken = isWritten
      ? best.site?.tree.kind === "unreadable" && best
      : candidates.find(({ file }) => file.mayHide(entry));
    if (broken)
      throw new TurnlogError(`The YAML in ${broken.path} has a mistake here.`, {
        nextStep: "Mend that first.",
      });
    return best && rank(best) > 0 ? best : this.#findIn(this.#homeOf(section), path, entry);
  }

  #findIn(name: string, path: Path, entry: string): Found {
    const [known, text] = [lastParsed.get(name), this.text(name)];
    const isFresh = known?.entry === entry && known.text === text && known.root === this.#root;
    const file = isFresh ? known.file : parseFile(text, this.#root, headedBy(entry));
    lastParsed.set(name, { entry, text, root: this.#root, file });
    return { path: name, file, site: siteIn(file, this.#root, path) };
  }

  /** A pack that is split into files gets one more for a new table. */
  #homeOf(section: string): string {
    const paths = this.paths();
    if (paths.length > 1 && this.#root.properties?.[section]?.["x-table"]) return `${section}.yaml`;
    return paths.find((path) => /^pack\.ya?ml$/i.test(path)) ?? paths[0] ?? "pack.yaml";
  }
}
