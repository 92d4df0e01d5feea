/** Trial saves, which start from flags that the games define. */
import {
  type GameCommand,
  listWords,
  newestOfEach,
  type Plugin,
  type Registry,
  type TrialFlag,
  type TrialOptions,
  TurnlogError,
} from "@turnlog/core";

/** The flags of all games, each name once. */
export function trialFlagsOf(games: Registry): TrialFlag[] {
  const flags = newestOfEach(games).flatMap(({ trialFlags = [] }) => trialFlags);
  return flags.filter(({ name }, index) => flags.findIndex((each) => each.name === name) === index);
}

/** The command that opens the trial, if one is asked for. */
export function trialOpening(game: Plugin, trial: TrialOptions | undefined): GameCommand | undefined {
  if (trial === undefined) return undefined;
  const foreign = foreignFlags(game, trial);
  if (game.trials && foreign.length === 0) return game.trials.opening(trial);
  const lack = game.trials ? `${listFlags(foreign, "or")} for its trials` : "trial saves";
  throw new TurnlogError(`${game.title} has no ${lack}.`, {
    nextStep: `Leave out ${listFlags(foreign, "and")}.`,
  });
}

/** Those of the given flags that the game does not have. */
export function foreignFlags({ trialFlags = [] }: Plugin, trial: TrialOptions): string[] {
  return Object.keys(trial).filter((given) => !trialFlags.some(({ name }) => name === given));
}

export function listFlags(names: readonly string[], conjunction: "and" | "or"): string {
  return listWords(
    names.map((name) => `--${name}`),
    conjunction,
  );
}
