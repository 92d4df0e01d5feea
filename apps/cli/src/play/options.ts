import { type GameCommand, type Plugin, type TrialOptions, TurnlogError } from "@turnlog/core";

export const VIEWS = ["console", "gui"] as const;
export type View = (typeof VIEWS)[number];

export interface PlayOptions extends TrialOptions {
  readonly view?: View;
  readonly save?: string;
  readonly seed?: string;
  readonly pack?: readonly string[];
  readonly auto?: number;
}

export function wantsTrial({ starter, level, against }: TrialOptions): boolean {
  return starter !== undefined || level !== undefined || against !== undefined;
}

/** The command that opens the trial which these options ask for, if they ask for one. */
export function trialOpening(game: Plugin, options: TrialOptions): GameCommand | undefined {
  if (!wantsTrial(options)) return undefined;
  if (game.trials) return game.trials.opening(options);
  throw new TurnlogError(`${game.title} has no trial saves.`, {
    nextStep: "Leave out --starter, --level and --against.",
  });
}
