import type { TSchema } from "typebox";
import type { Entry } from "../content/tables.ts";
import type { Refusal } from "../failures/refusal.ts";
import type { Dice, Random } from "../values/random.ts";
import type { Side } from "../values/schema.ts";

export interface TeamProblem {
  /** Counted from 1. */
  readonly line: number;
  /** What is wrong, and what would be right. */
  readonly message: string;
}

/** Either what keeps a text from being a team, or the team and whatever in it is not legal. */
export type TeamReading<Team> =
  | { readonly problems: readonly TeamProblem[] }
  | {
      readonly team: Team;
      readonly illegalities: readonly TeamProblem[];
      /** Those of them that keep it out of a battle in the format. */
      readonly refusals: readonly TeamProblem[];
      /** What is legal, but does nothing or less than it says. */
      readonly idle: readonly TeamProblem[];
    };

/** A way to battle, with its own rules for teams. */
export interface TeamFormat extends Entry {
  readonly description: string | undefined;
  /** It is played only with random teams. */
  readonly dealsTeams: boolean;
  /** That of a match, unless its players agree on another. Null if the format has its own rule for levels. */
  readonly usualLevel: number | null;
  /** Why random teams cannot be of this level, if the format decides that. */
  checkLevel(level: number): Refusal | undefined;
}

/**
 * Teams that players keep as text, and a battle between two of them as a save of its own. A `format` is the id of one
 * of the content's, and by default the usual one.
 */
export interface Teams<Content, State, Command, Team = unknown> {
  /** What a team is made of, for one that comes from a program and not as text. */
  readonly schema: TSchema;
  formats(content: Content): readonly TeamFormat[];
  /** By what a person typed. With nothing, the usual one. */
  format(content: Content, typed?: string): TeamFormat | undefined;

  /** The team as it would fight in the format. */
  read(text: string, content: Content, format?: string): TeamReading<Team>;
  /** Text that reads as the same team. */
  write(team: Team, content: Content): string;
  /** A sensible team. With no level, of the usual one. */
  random(content: Content, random: Random, level?: number, format?: string): Team;
  /** The level of a fair opponent. */
  levelOf(team: Team): number;
  /** That side's team in a save, if it has one. */
  teamIn(state: State, side: Side): Team | undefined;

  /** The names of the bots that can play the opponent. */
  readonly bots: readonly string[];
  /** The first command of a battle. With no bot, the usual one plays. */
  opening(teams: Readonly<Record<Side, Team>>, bot?: string, format?: string): Command;
  /** The opponent's bot, if this save is such a battle. */
  botIn(state: State): string | undefined;
  /** The format of the battle in a save. */
  formatIn(state: State): string;
}

/** For a random team: the bots' dice of the two revisions that start a battle, at which no bot chooses. */
export function teamDice(dice: Dice, side: Side): Random {
  return dice.bot(side === "player" ? 0 : 1);
}
