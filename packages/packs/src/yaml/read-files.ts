import type { PackFile } from "../files/files.ts";
import { PACK_BYTES } from "../problems/limits.ts";
import type { Problems } from "../problems/problems.ts";
import type { AliasBudget } from "./read-tree.ts";
import type { Mapping } from "./tree.ts";

interface ReadFile {
  readonly path: string;
  readonly documents: readonly Mapping[];
  /** Of the pack's budget for aliases. */
  readonly spent: number;
}

/** The files that earlier loads have read without a problem. */
export class ReadFiles {
  readonly #files = new WeakMap<Uint8Array, ReadFile>();

  documentsOf(
    { path, bytes }: PackFile,
    budget: AliasBudget,
    problems: Problems,
    read: () => readonly Mapping[],
  ): readonly Mapping[] {
    const known = this.#files.get(bytes);
    if (known?.path === path && budget.spent + known.spent <= PACK_BYTES) {
      budget.spent += known.spent;
      return known.documents;
    }
    const [reports, spent] = [problems.reports, budget.spent];
    const documents = read();
    if (problems.reports === reports)
      this.#files.set(bytes, { path, documents, spent: budget.spent - spent });
    return documents;
  }
}
