/** Building a team with no knowledge of its text. The team is always that text, so a builder keeps nothing. */

import type { Random } from "../values/random.ts";
import type { DexListing } from "../view/dex.ts";
import type { Badge } from "../view/looks.ts";
import type { TeamProblem } from "./teams.ts";

export const TEAM_ACTIONS = ["set", "remove", "lead", "suggest", "fill"] as const;

/** The field that says what a member is. Setting it one past the last member adds another. */
export const KIND_FIELD = "species";

/** A field whose value is one of a list. */
export interface SheetPick {
  readonly field: string;
  readonly label: string;
  readonly chosen: DexListing | null;
}

export interface SheetNumber {
  readonly field: string;
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
}

export interface SheetStat {
  readonly label: string;
  readonly total: number;
  /** What a player can put into it. */
  readonly effort: SheetNumber;
}

export interface MemberSheet {
  readonly listing: DexListing;
  readonly picks: readonly SheetPick[];
  readonly numbers: readonly SheetNumber[];
  readonly stats: readonly SheetStat[];
  readonly effortLeft: number;
  readonly problems: readonly string[];
}

export interface TeamSheet {
  readonly team: string;
  /** While the text has these, it cannot be edited in any other way, since that would lose the lines in question. */
  readonly unreadable: readonly TeamProblem[];
  readonly members: readonly MemberSheet[];
  readonly hasRoom: boolean;
  /** Those of the team as a whole. */
  readonly problems: readonly string[];
  /** What hurts more members than withstand it, the worst first. */
  readonly weaknesses: readonly {
    readonly badge: Badge;
    readonly weak: number;
    readonly resistant: number;
  }[];
}

export interface TeamEdit {
  /** `lead` puts the member first, `suggest` gives it a sensible set, and `fill` completes the team. */
  readonly action: (typeof TEAM_ACTIONS)[number];
  readonly member: number;
  readonly field: string;
  readonly value: string;
}

/** A `format` is the id of one of the content's. An edit that cannot be made throws a `TurnlogError`. */
export interface Builder<Content> {
  sheet(team: string, format: string, content: Content): TeamSheet;
  edit(team: string, edit: TeamEdit, format: string, content: Content, random: Random): string;
  /** What the format allows in a member's field. One with no id empties it. */
  options(
    team: string,
    at: Pick<TeamEdit, "member" | "field">,
    format: string,
    content: Content,
  ): DexListing[];
}
