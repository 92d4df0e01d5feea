/** The public types of `turnlog/league`. */
import type { BattleView, Build, Seat, SeatEvent, SeatView, StatName } from "#league-types";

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
  /** The same step, with nothing that the seat may not know. */
  eventsFor(seat: Seat): readonly SeatEvent[];
  /** What `search` makes of the position. It sees all of it, so a fair bot asks only about one that it has imagined. */
  judge(seat: Seat): Judgement;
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

/** The default export of a bot's module. It is called once for each battle. */
export type BotMaker = (league: League, options: { readonly seed: Seed }) => Bot;

export interface Judgement {
  /** That the seat wins, from 0 to 1. */
  readonly chance: number;
  /** How often a good player would make each of its choices. They add up to 1. */
  readonly choices: Readonly<Record<string, number>>;
}

/** Shares of the target's full HP, which may be over 1. */
export interface DamageRange {
  readonly min: number;
  readonly max: number;
}

export interface DexTable<Fields> {
  /** By its id or name, however that is spelt. */
  get(name: string): ({ readonly id: string; readonly name: string } & Fields) | undefined;
  all(): ({ readonly id: string; readonly name: string } & Fields)[];
}

export interface Dex {
  readonly species: DexTable<{
    readonly types: readonly string[];
    readonly baseStats: Readonly<Record<StatName, number>>;
    readonly abilities: readonly string[];
    readonly hiddenAbilities: readonly string[];
    /** In kilograms. */
    readonly weight: number;
    readonly formOf: string | null;
  }>;
  readonly moves: DexTable<{
    readonly type: string;
    readonly category: "physical" | "special" | "status";
    /** 0 if it has none, or if that varies. */
    readonly power: number;
    /** In percent. Null if it never misses. */
    readonly accuracy: number | null;
    readonly pp: number;
    readonly priority: number;
    readonly flags: readonly string[];
    readonly description: string;
  }>;
  readonly abilities: DexTable<{ readonly description: string }>;
  readonly items: DexTable<{ readonly description: string }>;
  readonly formats: DexTable<{
    readonly actives: number;
    readonly picks: number | null;
    readonly gimmicks: readonly string[];
    readonly randomTeams: boolean;
  }>;
  /** `against` has the multiplier of an attack of this type for each defending one. */
  readonly types: DexTable<{ readonly against: Readonly<Record<string, number>> }>;
  effectiveness(attack: string, defenders: string | readonly string[]): number;
}

export interface League {
  readonly dex: Dex;
  /** What one of the view's choices deals if it hits, to a foe with no training and nothing that it has not shown. */
  damage(view: SeatView, choice: string): DamageRange;
  /** A battle that the view could be of, with what it hides drawn at random. */
  imagine(view: SeatView, options?: { readonly seed?: Seed }): Battle;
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
  /** `budget` is about how many playouts `search` makes for each choice. */
  bot(name: BotName, options?: { readonly seed?: Seed; readonly budget?: number }): Bot;
}

export interface LeagueOptions {
  /** Paths or bundled ids, as `--pack` takes. By default, the bundled game. */
  readonly packs?: string | URL | readonly (string | URL)[];
}
