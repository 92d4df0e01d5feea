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
