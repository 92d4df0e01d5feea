/**
 * The public types of the `turnlog` package. They import nothing, so that the engine's own types are free to
 * change while these stay as they are for good.
 */

/** One event of a log. The log format's manual lists every type and its data. */
export interface LogEvent {
  /** Counted from 0. */
  readonly revision: number;
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
  readonly metadata: {
    /** When it was committed, in ISO 8601. */
    readonly at?: string;
    /** On the first event of a commit: the command that was decided. */
    readonly command?: { readonly type: string };
    /** On the event that ends a battle: an id that survives export, import, fork and copy. */
    readonly battleId?: string;
  };
}

export type Verification =
  | { readonly ok: true }
  /** `revision` is the first that departs from the rules. */
  | { readonly ok: false; readonly revision: number; readonly message: string };

/** A game's events. Each method reads them anew, as a stream, so a log may be of any length. */
export interface Log {
  readonly game: string;
  readonly save: string;
  events(): AsyncIterable<LogEvent>;
  /** Folds every event into a projection of your own. */
  fold<State>(initial: State, evolve: (state: State, event: LogEvent) => State): Promise<State>;
  /** Decides every recorded command again, and compares. */
  verify(): Promise<Verification>;
}

export interface Prompt {
  /** `over` means that the game has ended for good. */
  readonly kind: "choice" | "text" | "over";
  /** Where things stand, as lines of plain text. */
  readonly status: readonly string[];
  readonly question: string;
  /** The labels to choose from. Empty unless `kind` is `choice`. */
  readonly choices: readonly string[];
}

export interface Reply {
  /**
   * - `played`: the events are saved.
   * - `shown`: the answer was a query or a submenu, which append nothing.
   * - `refused`: the answer was unclear or against the rules, and `lines` says why.
   * - `behind`: somebody else played this save first. The game has caught up, so look at its prompt again.
   */
  readonly outcome: "played" | "shown" | "refused" | "behind";
  /** What a player would read. Names in it are as they were typed, so escape it before showing it. */
  readonly lines: readonly string[];
  readonly events: readonly LogEvent[];
}

/** An open save. Calls take effect in the order in which they were made. */
export interface Game {
  readonly save: string;
  /** The revision of the last event. */
  readonly revision: number;
  readonly prompt: Prompt;
  /** Answers as a player would: with a choice's number, label or prefix, or with free text. */
  answer(text: string | number): Promise<Reply>;
  /** Lets the game's own bot answer once. */
  auto(): Promise<Reply>;
}

export interface NewGame {
  /** The save's name, which must be free. */
  readonly save: string;
  /** `pokemon`, `knight`, `swingy` or `league`. By default the first pack's game, or else `pokemon`. */
  readonly game?: string;
  /** Random by default. A number stands for its digits. */
  readonly seed?: string | number;
  /** Paths or bundled ids. By default the game's classic pack. */
  readonly packs?: readonly string[] | string;
}

export interface Store {
  /** Oldest first. */
  saves(): Promise<{ readonly name: string; readonly game: string }[]>;
  start(options: NewGame): Promise<Game>;
  resume(save: string): Promise<Game>;
  log(save: string): Promise<Log>;
  /** Finishes what has been asked for. Whatever is asked later, of its games and logs too, is refused. */
  close(): Promise<void>;
}
