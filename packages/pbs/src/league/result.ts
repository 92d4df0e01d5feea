import type { Notes } from "../read/notes.ts";
import type { Figures } from "./report.ts";
import type { EventResult } from "./world/tally.ts";

/** What any import gives. One for Pokémon has only the counts among its figures. */
export interface Import {
  /** The pack's files and the report, by their paths. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly notes: Notes;
  readonly summary: readonly string[];
  /** The summary for programs. */
  readonly figures: {
    readonly counts: Readonly<Record<string, number>>;
    readonly events?: readonly EventResult[] | undefined;
  } & Partial<Figures>;
}
