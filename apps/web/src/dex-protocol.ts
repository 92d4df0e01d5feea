/** What the dex's page and its routes agree on. The server makes each part when asked, so a large pack stays quick. */
import type { DexDetails, DexListing, TrialOption } from "@turnlog/core";

export const LISTINGS_AT_ONCE = 60;

export interface DexProblem {
  readonly severity: "error" | "warning";
  /** `file:line:column`, or empty if the pack itself is gone. */
  readonly where: string;
  readonly message: string;
  /** The line, and a caret under the spot. */
  readonly excerpt: readonly string[];
}

/** One table of a dex, as far as it matches a search. */
export interface DexSearch {
  /** The pack's name. */
  readonly name: string;
  readonly tables: readonly { readonly id: string; readonly title: string; readonly matches: number }[];
  /** The one that was asked for, unless only others have a match. */
  readonly table: string;
  readonly listings: readonly DexListing[];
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
