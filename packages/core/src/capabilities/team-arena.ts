/** What the arena needs of a game with teams, beyond its `battles` and `teams`. */

import type { Entry } from "../content/tables.ts";
import type { Random } from "../values/random.ts";
import type { Side } from "../values/schema.ts";
import type { Chosen } from "./battles.ts";

export interface Candidate extends Entry {
  readonly badges: readonly string[];
  /** Why it is not blamed for being weak, such as "evolves". */
  readonly excuse?: string | undefined;
  /** Why no team is drawn with it, as in "no species has it". */
  readonly absence?: string | undefined;
}

/** A table of the content whose entries teams hold. */
export interface CandidateTable {
  /** Its key in packs, which is also the plural of `noun`. */
  readonly id: string;
  readonly noun: string;
  /** The win rates that count as balanced. */
  readonly balanced: readonly [low: number, high: number];
  readonly entries: readonly Candidate[];
}

/** Draws teams that between them hold all that can be held, however unwise. */
export interface Sampler<Team> {
  /** The first says what a team's members are, and each member has one entry of it. The rest are what they carry. */
  readonly tables: readonly [CandidateTable, ...CandidateTable[]];
  /** `including` is an entry of the first table. */
  team(random: Random, including?: string): Team;
  /** The same team twice, but for one member, which is the first of these entries in one and the second in the other. */
  twinTeams(random: Random, first: string, second: string): readonly [Team, Team];
  /** For each member, the ids of its entries by the id of their table. */
  entriesOf(team: Team): readonly Readonly<Record<string, readonly string[]>>[];
}

/** A way of playing both sides. */
export interface TeamPolicy<Content, Position = unknown> {
  readonly id: string;
  /** How many battles a run has by default, which is fewer the longer each takes. */
  readonly usualBattles: number;
  choose(position: Position, content: Content, random: Random): Chosen;
}

export interface TeamArena<Content, Team = unknown, Position = unknown> {
  readonly kind: "teams";
  /** The key in packs of the table that a team's members come from. */
  readonly table: string;
  /** A `format` is as in `Teams`. */
  usualLevel(content: Content, format?: string): number;
  /** The first is the usual one. */
  readonly policies: readonly [TeamPolicy<Content, Position>, ...TeamPolicy<Content, Position>[]];
  sampler(content: Content, level: number, format?: string): Sampler<Team>;
  /** The position at which a battle's first choices are made. */
  start(teams: Readonly<Record<Side, Team>>, content: Content, random: Random, format?: string): Position;
  turnOf(position: Position): number;
}
