/** What only some games can do. Tools ask whether a game has a capability, never which game it is. */
import type { Entry } from "./content/tables.ts";
import type { Dice, Random } from "./random.ts";
import type { Refusal } from "./refusal.ts";
import type { Side } from "./schema.ts";

/** Work that pauses every few milliseconds, so that whoever runs it can attend to other things in between. */
export type Thinking<Result> = Generator<void, Result, void>;

/**
 * Commands that are not the player's to give, such as the choices of an opposing bot. Whoever hosts the game
 * gives them, and they are recorded like any other. So `verify` never has to think again, and bots can improve.
 */
export interface Host<Content, State, Command> {
  /** Whether the game is waiting for such a command. Its prompt then offers only a way to go on. */
  isDue(state: State): boolean;
  /** The command that is due. */
  think(state: State, content: Content, random: Random): Thinking<Command>;
  /** Whether only the host may give this command. */
  owns(command: Command): boolean;
}

/** A flag of `play` that starts a trial: `--NAME <VALUE>`. Games that share a name must mean the same by it. */
export interface TrialFlag {
  /** One word in lower case. */
  readonly name: string;
  readonly value: string;
  readonly description: string;
  /** The least and the most, for a flag that takes a whole number. Any other takes text. */
  readonly range?: readonly [number, number];
}

/** The values that were given, by the names of their flags. */
export type TrialOptions = Readonly<Record<string, string | number | undefined>>;

/** A save for trying content out, which is never rated. */
export interface Trials<State, Command, Options = TrialOptions> {
  /** The first command of such a save. It receives only the game's own `trialFlags`. */
  opening(options: Options): Command;
  /** The command that opened this save, if it is a trial. */
  openingOf(state: State): Command | undefined;
}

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

export interface Duellist<Content, State> {
  /** The name of the save. */
  readonly name: string;
  readonly state: State;
  readonly content: Content;
}

/** A fight between the creatures of two saves, as a log of its own. */
export interface Duels<Content, State, Command> {
  arrange(
    first: Duellist<Content, State>,
    second: Duellist<Content, State>,
  ): { readonly content: Content; readonly opening: Command } | Refusal;
}

export type Contestant =
  /** `seat` is its side in a duel, and `null` for the trainer of the save that holds the battle. */
  | { readonly kind: "trainer"; readonly name: string; readonly seat: Side | null }
  /** An opponent from the content. `kind` is the game's word for its sort, and `id` tells apart those of one kind. */
  | { readonly kind: string; readonly name: string; readonly id: string };

export interface RatedResult {
  readonly player: Contestant;
  readonly opponent: Contestant;
  readonly winner: Side | null;
}

/** Each game that has them has a ladder of its own. */
export interface Ratings<Content, State, Event> {
  /** No battle of an imported or forked save counts, not even a later one. */
  readonly ignoresCopies?: true;
  /** The result that `event` settles, given the state before it. */
  resultOf(state: State, event: Event, content: Content): RatedResult | undefined;
}
