import type { TSchema } from "typebox";
import type { Analysis } from "../capabilities/analysis.ts";
import type { Arena } from "../capabilities/arena.ts";
import type { Battles } from "../capabilities/battles.ts";
import type { Builder } from "../capabilities/builder.ts";
import type { Challenges } from "../capabilities/challenges.ts";
import type { Duels } from "../capabilities/duels.ts";
import type { Host } from "../capabilities/host.ts";
import type { Matches } from "../capabilities/matches.ts";
import type { Ratings } from "../capabilities/ratings.ts";
import type { Teams } from "../capabilities/teams.ts";
import type { TrialFlag, Trials } from "../capabilities/trials.ts";
import type { ContentSchema } from "../content/vocabulary.ts";
import type { Refusal } from "../failures/refusal.ts";
import type { Random } from "../values/random.ts";
import type { GameCommand, GameEvent, Schemas } from "../values/schema.ts";
import type { Path } from "../values/schema-problems.ts";
import type { ReservedKeys } from "../view/answer.ts";
import type { Beat } from "../view/beat.ts";
import type { Dex } from "../view/dex.ts";
import type { Line } from "../view/line.ts";
import type { Prompt } from "../view/prompt.ts";
import type { Scene } from "../view/scene.ts";

export interface ContentProblem {
  readonly severity: "error" | "warning";
  /** The place in the content to blame. */
  readonly path: Path;
  /** What is wrong, and what would be right. */
  readonly message: string;
}

/** Whether a save can switch to other content: at once, when its fight or scene is over, or not at all. */
export type Adoption = "now" | "later" | Refusal;

/**
 * A game: pure functions over its own content, state, commands and events.
 *
 * They are declared as methods, whose parameters TypeScript compares both ways, so that any game is a plain
 * `Game` and the engine needs no casts. The engine keeps that honest by handing a game only its own states,
 * and only content, commands and events that fit its schemas.
 */
export interface Game<
  Content = unknown,
  State = unknown,
  Command extends GameCommand = GameCommand,
  Event extends GameEvent = GameEvent,
> {
  readonly id: string;
  readonly title: string;
  /** For a game that newcomers should hear of: what it is, to follow its title and "is". */
  readonly pitch?: string;
  /** Raise it when `decide` would answer differently, and keep the earlier rules in the list of games. */
  readonly rules: number;
  /** For a game whose rules have only grown: the first version whose logs it plays unchanged. */
  readonly earliestRules?: number;
  /** Raise it when the shape or meaning of `State` changes: older snapshots are then rebuilt. */
  readonly stateVersion: number;
  /** The id of the bundled pack that other packs extend by default. */
  readonly classicPack: string;
  /** Its bundled packs that are only there to be extended, and so are never offered as a game. */
  readonly libraryPacks?: readonly string[];
  /** Its bundled packs that are too large to fetch or carry unless they are asked for. */
  readonly largePacks?: readonly string[];
  /** Packs of another game that this one can use too. It takes only `tables` from them, laid over `base`. */
  readonly borrows?: { readonly game: string; readonly tables: readonly string[]; readonly base: string };
  readonly reservedKeys?: ReservedKeys;
  readonly schemas: {
    readonly content: ContentSchema;
    readonly commands: readonly TSchema[];
    readonly events: Schemas;
  };

  /**
   * All that a pack's author should hear and the schema cannot say, `checkPlayable` included. Receives content
   * that fits the schema and has no dangling reference. No log is held to it, so it is free to grow.
   */
  checkContent(content: Content): ContentProblem[];
  /** Only what the rules cannot run without. Logs are held to it, so released rules never ask for more. */
  checkPlayable?(content: Content): ContentProblem[];
  /** Fills in the defaults that depend on other content. Runs last, before the content is pinned. */
  completeContent?(content: Content): Content;
  canAdopt(state: State, content: Content): Adoption;

  /** States are plain JSON, and never changed in place. */
  readonly initial: State;
  /** An accepted command gives at least one event. */
  decide(state: State, command: Command, content: Content, random: Random): readonly Event[] | Refusal;
  /** Only records: no dice, no formulas. An event that cannot happen in `state` leaves it as it is. */
  evolve(state: State, event: Event): State;
  /** The event without what the rules leave open, such as the order of a bag. Verifying compares these. */
  normalize?(event: Event): Event;

  prompt(state: State, content: Content): Prompt<Command>;
  /** `state` is the state before `event`, here and in `beats`. */
  narrate(state: State, event: Event, content: Content): Line[];
  beats(state: State, event: Event, content: Content): Beat[];
  scene(state: State, content: Content): Scene;
  welcome(content: Content): Line[];
  goodbye(content: Content, state: State): Line[];
  /** Where things stand, in a few words, for a list of saves. */
  summary(state: State, content: Content): string;

  /** Plays sensibly. A refused command is a bug. Not called once the game is over. */
  bot(state: State, content: Content, random: Random): Command;

  // What only some games can do. Tools ask whether a game has a capability, never which game it is.
  readonly battles?: Battles<Content, State>;
  readonly host?: Host<Content, State, Command>;
  /** Apart from `trials`, so that a command line can be parsed without loading any game. */
  readonly trialFlags?: readonly TrialFlag[];
  readonly trials?: Trials<State, Command>;
  readonly challenges?: Challenges<Content, State, Command>;
  readonly teams?: Teams<Content, State, Command>;
  readonly builder?: Builder<Content>;
  readonly matches?: Matches<Content, State, Command, Event>;
  readonly duels?: Duels<Content, State, Command>;
  readonly ratings?: Ratings<Content, State, Event>;
  readonly analysis?: Analysis<Content, State, Event>;
  readonly dex?: Dex<Content, Command>;
  readonly arena?: Arena<Content, State, Command>;
}
