import type { ContentSchema, Path } from "@turnlog/core";
import type { PackProblem } from "@turnlog/packs";
import type { Change, Draft } from "../draft/draft.ts";
import { PackText } from "../yaml/pack-text.ts";
import { fileSchema, isSame, schemaAt } from "../yaml/values.ts";
import { isWhole, overlaid, partOf, withPart } from "./merged.ts";

export interface SheetSetup {
  readonly draft: Draft;
  readonly content: ContentSchema;
  /** An entry, or one top-level setting. */
  readonly base: Path;
  readonly problems: readonly PackProblem[];
  /** As of the last check. */
  readonly merged: unknown;
  /** If it has values from elsewhere: what was merged when the form was opened. */
  readonly opened?: unknown;
}

export interface Extras {
  /** Makes one undo step of a run of typing or dragging. */
  readonly joins?: boolean;
  /** What is done in the same step, first. */
  readonly files?: readonly Change[];
  readonly prepare?: (pack: PackText) => void;
}

/** What a form shows and changes. Paths start at the pack's root. It throws if the YAML there cannot be read. */
export class Sheet {
  readonly root: ContentSchema;
  readonly base: Path;
  readonly #setup: SheetSetup;
  readonly #own: unknown;
  readonly #shown: unknown;
  readonly #problems: readonly { readonly problem: PackProblem; readonly path: Path }[];

  constructor(setup: SheetSetup) {
    const { draft, content, base, problems, merged } = setup;
    const pack = new PackText(draft, content);
    this.root = fileSchema(content);
    this.base = base;
    this.#setup = setup;
    this.#own = pack.get(base);
    this.#shown = overlaid(this.root, this.schemaAt(base), merged, this.#own);
    this.#problems = pack.problemsIn(base, problems);
  }

  get inherits(): boolean {
    return this.#setup.opened !== undefined;
  }

  schemaAt(path: Path): ContentSchema {
    return schemaAt(this.root, path);
  }

  valueAt(path: Path): unknown {
    return this.#partOf(this.#shown, path) ?? undefined;
  }

  isWritten(path: Path): boolean {
    return this.#partOf(this.#own, path) !== undefined;
  }

  /** With `isDeep`, also those of all that it holds. */
  problemsAt(path: Path, isDeep: boolean): PackProblem[] {
    const isSameStep = (a: unknown, depth: number): boolean =>
      partOf(this.root, this.schemaAt(path.slice(0, depth)), { [String(a)]: true }, [String(path[depth])]) ===
      true;
    return this.#problems
      .filter((found) => (isDeep ? found.path.length >= path.length : found.path.length === path.length))
      .filter((found) => found.path.slice(0, path.length).every(isSameStep))
      .map(({ problem }) => problem);
  }

  /** With no value, the game is left without one there, even if a pack under this one has it. */
  set(path: Path, value: unknown, extras: Extras = {}): void {
    this.setAll([[path, value]], extras);
  }

  setAll(values: readonly (readonly [Path, unknown])[], { joins, files = [], prepare }: Extras = {}): void {
    const { draft, content } = this.#setup;
    const pack = new PackText(draft, content);
    prepare?.(pack);
    for (const [path, value] of values) this.#write(pack, path, value);
    draft.apply([...files, ...pack.changes], { joins: joins ? JSON.stringify(values[0]?.[0]) : undefined });
  }

  /** Takes back what the pack writes there. */
  reset(path: Path): void {
    this.setAll([], { prepare: (pack) => this.#remove(pack, path) });
  }

  moveUp(list: Path, index: number): void {
    const prepare = (pack: PackText): void => {
      this.#write(pack, list, this.valueAt(list));
      pack.moveUp(list, index);
    };
    this.setAll([], { prepare });
  }

  #write(pack: PackText, path: Path, value: unknown): void {
    const depth = path.findIndex((_, index) => isWhole(this.schemaAt(path.slice(0, index))));
    const whole = path.slice(0, depth);
    if (depth >= 0 && (pack.get(whole) ?? undefined) === undefined)
      pack.set(
        whole,
        withPart(this.root, this.schemaAt(whole), this.valueAt(whole), path.slice(depth), value),
      );
    else if (value !== undefined) pack.set(path, value);
    else if (depth >= 0) this.#removeWithin(pack, whole, path);
    else if (this.#mayBeInherited(path)) pack.set(path, null);
    else this.#remove(pack, path);
  }

  #removeWithin(pack: PackText, whole: Path, path: Path): void {
    pack.remove(path);
    if (!this.inherits && isSame(this.root, whole, pack.get(whole), this.schemaAt(whole).items ? [] : {}))
      pack.remove(whole);
  }

  /** The workshop knows only the sum of the packs, so whatever was there at first is taken to be inherited. */
  #mayBeInherited(path: Path): boolean {
    return this.#partOf(this.#setup.opened, path) !== undefined && this.schemaAt(path).default === undefined;
  }

  /** An inherited entry with nothing changed is no longer the pack's business. */
  #remove(pack: PackText, path: Path): void {
    pack.remove(path);
    if (this.inherits && isSame(this.root, this.base, pack.get(this.base), {})) pack.remove(this.base);
  }

  #partOf(value: unknown, path: Path): unknown {
    return partOf(this.root, this.schemaAt(this.base), value, path.slice(this.base.length));
  }
}
