import { closest, findEntry, type Random, type Refusal, refuse, type Trials, toId } from "@turnlog/core";
import type { Command } from "./model/commands.ts";
import type { Content } from "./model/content.ts";
import type { Event } from "./model/events.ts";
import { type State, type Trial, trialOf } from "./model/state.ts";
import { starterChosen } from "./rules/starters.ts";

const TRIAL_TRAINER = "Tester";

export const trials: Trials<State, Command, Trial> = {
  opening: (options) => ({ type: "start-trial", ...trialFrom(options) }),
  openingOf(state) {
    const trial = trialOf(state);
    return trial ? { type: "start-trial", ...trial } : undefined;
  },
};

function trialFrom({ starter, level, against }: Trial): Trial {
  return {
    ...(starter !== undefined && { starter: toId(starter) }),
    ...(level !== undefined && { level }),
    ...(against !== undefined && { against: toId(against) }),
  };
}

/** With a starter named, nothing is left to ask: the trial goes straight to the menu. */
export function startTrial(options: Trial, content: Content, random: Random): Event[] | Refusal {
  const trial = trialFrom(options);
  const unknown = [trial.starter, trial.against].find(
    (id) => id !== undefined && !findEntry(content.species, id),
  );
  if (unknown !== undefined) return noSuchSpecies(unknown, content);
  const started: Event = { type: "TrialStarted", data: trial };
  const starter = findEntry(content.species, trial.starter ?? "");
  if (starter === undefined) return [started];
  return [
    started,
    { type: "TrainerCreated", data: { name: TRIAL_TRAINER } },
    starterChosen(starter, trial, content, random),
    { type: "CreatureNamed", data: { name: starter.name } },
  ];
}

function noSuchSpecies(given: string, { species }: Content): Refusal {
  const guess = closest(
    given,
    species.map(({ id }) => id),
  );
  return refuse(`These packs have no species "${given}".${guess ? ` Did you mean "${guess}"?` : ""}`);
}
