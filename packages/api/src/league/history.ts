/** A battle keeps only its choices. Its log is made when it is asked for, by playing them again. */
import { randomUUID } from "node:crypto";
import type { CampaignRules } from "@turnlog/campaign";
import {
  advance,
  assertSeedFits,
  type Chosen,
  decideAt,
  type GameCommand,
  type GameEvent,
  isRefusal,
  type LoggedEvent,
  logText,
  type PinnedContent,
  type Plugin,
  startingHead,
  TurnlogError,
} from "@turnlog/core";
import { textFrom } from "../arguments.ts";

export interface LoadedLeague {
  readonly game: Plugin;
  readonly games: readonly Plugin[];
  readonly pinned: PinnedContent;
  readonly rules: CampaignRules;
}

export interface Opening extends LoadedLeague {
  readonly seed: string;
  /** A battle that was imagined has none. */
  readonly command: GameCommand | undefined;
}

export interface History {
  readonly before: History | undefined;
  /** Choices, or a new seed. */
  readonly step: Chosen | string;
}

export function seedFrom(given: unknown): string {
  const seed = given === undefined ? randomUUID() : textFrom(given, "A seed");
  assertSeedFits(seed);
  return seed;
}

export function logOf({ game, pinned, seed, command }: Opening, history: History | undefined): string {
  if (command === undefined) throw new TurnlogError("An imagined battle has no start, and so no log.");
  const start = startingHead(game, seed, pinned);
  let head = start;
  const events: LoggedEvent[] = [];
  const append = (event: GameEvent, decided?: GameCommand): void => {
    head = advance(head, event, () => pinned);
    events.push({ revision: head.revision, ...event, metadata: decided ? { command: decided } : {} });
  };
  const decide = (each: GameCommand): void => {
    const decided = decideAt(head, each);
    if (isRefusal(decided)) throw new Error(`A battle's own command was refused: ${decided.refused}`);
    for (const [index, event] of decided.entries()) append(event, index === 0 ? each : undefined);
  };
  append({ type: "GameStarted", data: { game: game.id, rules: game.rules, seed, content: pinned.hash } });
  decide(command);
  for (const step of stepsOf(history)) {
    if (typeof step === "string") append({ type: "Reseeded", data: { seed: step } });
    else for (const choice of commandsFor(step)) decide(choice);
  }
  return logText(
    { start, save: "battle", length: events.length, contentOf: () => pinned },
    events,
    pinned.assets,
  );
}

function commandsFor({ player, opponent }: Chosen): GameCommand[] {
  const commands = [
    { type: "choose", side: "player", choice: player },
    { type: "choose", side: "opponent", choice: opponent },
  ];
  return commands.filter(({ choice }) => choice !== undefined);
}

function stepsOf(history: History | undefined): History["step"][] {
  const steps = [];
  for (let at = history; at; at = at.before) steps.push(at.step);
  return steps.reverse();
}
