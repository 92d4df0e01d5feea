/** What the dex's page and its routes agree on. The server makes each part when asked, so a large pack stays quick. */
import type { DexDetails, DexListing, DexMatches, TrialOption } from "@turnlog/core";

export interface DexProblem {
  readonly severity: "error" | "warning";
  /** `file:line:column`, or empty if the pack itself is gone. */
  readonly where: string;
  readonly message: string;
  /** The line, and a caret under the spot. */
  readonly excerpt: readonly string[];
}

export interface DexSearch extends DexMatches {
  /** The pack's name. */
  readonly name: string;
  /** The first of each severity. While there is an error, all else is of the pack as it last loaded. */
  readonly problems: readonly DexProblem[];
  readonly errors: number;
  readonly warnings: number;
}

export interface DexEntry extends DexListing, DexDetails {
  /** If it can be tried. */
  readonly trial?:
    | {
        readonly action: string;
        readonly usualLevel: number;
        readonly maxLevel: number;
        readonly options?: readonly TrialOption[] | undefined;
      }
    | undefined;
}
