/** The public types of `turnlog/league`. */
import type { BattleView, Build, Seat, SeatView } from "#league-types";

export type * from "#league-types";

/** One to six creatures. The first starts. */
export type Team = readonly Build[];
export type Seed = string | number;
export type BotName = "random" | "greedy" | "search";

export interface BattleEvent {
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
}

/** A position. It never changes, so keeping one is a clone. */
export interface Battle {
  /** `undefined` while the battle goes on, and `null` for a draw. */
  readonly winner: Seat | null | undefined;
  /** What the step that led here did. It holds both sides' secrets. */
  readonly events: readonly BattleEvent[];
  /** Such as `move ID`, `switch N` and `pick N`, for the seat's next position. Empty when it has nothing to decide. */
  choices(seat: Seat): readonly string[];
  /** Everything, or what one seat knows. */
  view(): BattleView;
  view(seat: Seat): SeatView;
  /** Takes a choice for each seat that has any, and gives the next position. Throws if one is not legal. */
  play(chosen: Readonly<Partial<Record<Seat, string | undefined>>>): Battle;
  /** The same position with other dice. */
  reseed(seed: Seed): Battle;
  /** The battle so far, as the text of a log that verifies. */
  log(): string;
}

export interface Bot {
  /** One of the view's choices. */
  choose(view: SeatView): string;
}

export interface League {
  /** `team` picks one of several, by its number from 1 or its name. */
  parseTeam(text: string, options: { readonly team?: number | string }): Team;
  /** Reads Showdown's export format. Throws, naming the line, if it cannot. Of several teams it takes the first. */
  parseTeam(text: string): Team;
  formatTeam(team: Team): string;
  /** A sensible team from the packs, which the format allows. `level` is 100 by default, unless the format decides it. */
  randomTeam(options?: { readonly seed?: Seed; readonly level?: number; readonly format?: string }): Team;
  /** A sentence for each thing that makes the team illegal in the format, which is `singles` by default. */
  checkTeam(team: Team, options?: { readonly format?: string }): string[];
  /** Throws if the format does not allow a team. One of random teams deals those that are left out. */
  battle(options: {
    readonly teams?: Readonly<Partial<Record<Seat, Team>>>;
    readonly seed?: Seed;
    readonly format?: string;
  }): Battle;
  /** `budget` is the iterations of `search` for each choice. */
  bot(name: BotName, options?: { readonly seed?: Seed; readonly budget?: number }): Bot;
}

export interface LeagueOptions {
  /** Paths or bundled ids, as `--pack` takes. By default, the bundled game. */
  readonly packs?: string | URL | readonly (string | URL)[];
}
