import type { PinnedContent } from "../content/pin.ts";
import type { Refusal } from "../failures/refusal.ts";
import { type Dice, diceFor } from "../values/random.ts";
import type { GameCommand, GameEvent } from "../values/schema.ts";
import type { Beat } from "../view/beat.ts";
import { type Line, line } from "../view/line.ts";
import type { Prompt } from "../view/prompt.ts";
import type { Scene } from "../view/scene.ts";
import { isEngineEvent } from "./engine-events.ts";
import type { Plugin } from "./plugin.ts";

/** A log folded up to and including `revision`: all that is needed to show the game or play on. */
export interface Head {
  readonly game: Plugin;
  readonly revision: number;
  readonly seed: string;
  readonly dice: Dice;
  readonly pinned: PinnedContent;
  readonly state: unknown;
}

export type ContentLookup = (hash: string) => PinnedContent;

/** The head at revision 0, just after `GameStarted`. */
export function startingHead(game: Plugin, seed: string, pinned: PinnedContent): Head {
  return { game, revision: 0, seed, dice: diceFor(seed), pinned, state: game.initial };
}

/** The head that a log's first event starts, or nothing if that is no `GameStarted`. */
export function headStartedBy(game: Plugin, event: GameEvent, contentOf: ContentLookup): Head | undefined {
  if (!isEngineEvent(event) || event.type !== "GameStarted") return undefined;
  return startingHead(game, event.data.seed, contentOf(event.data.content));
}

/** The head after one more event. `GameStarted` changes nothing, so a log can be folded from its first event. */
export function advance(head: Head, event: GameEvent, contentOf: ContentLookup): Head {
  const { game, seed, dice, pinned } = head;
  const revision = head.revision + 1;
  if (!isEngineEvent(event)) {
    return { game, revision, seed, dice, pinned, state: game.evolve(head.state, event) };
  }
  switch (event.type) {
    case "GameStarted":
      return head;
    case "PacksChanged":
      return { ...head, revision, pinned: contentOf(event.data.content) };
    case "Reseeded":
      return { ...head, revision, seed: event.data.seed, dice: diceFor(event.data.seed) };
  }
}

/** Decides a command with the dice of the revision that its first event will have. */
export function decideAt(head: Head, command: GameCommand): readonly GameEvent[] | Refusal {
  return head.game.decide(head.state, command, head.pinned.content, head.dice.rules(head.revision + 1));
}

export function botCommandAt(head: Head): GameCommand {
  return head.game.bot(head.state, head.pinned.content, head.dice.bot(head.revision + 1));
}

export function promptAt(head: Head): Prompt<GameCommand> {
  return head.game.prompt(head.state, head.pinned.content);
}

export function sceneAt(head: Head): Scene {
  return head.game.scene(head.state, head.pinned.content);
}

export function summaryAt(head: Head): string {
  return head.game.summary(head.state, head.pinned.content);
}

/** The narration of any event, given the head before it. */
export function narrateAt(before: Head, event: GameEvent): Line[] {
  const { game, state, pinned } = before;
  if (!isEngineEvent(event)) return game.narrate(state, event, pinned.content);
  switch (event.type) {
    case "GameStarted":
      return game.welcome(pinned.content);
    case "PacksChanged":
      return [line("The packs have changed, and the game goes on with the new content.", "warning")];
    case "Reseeded":
      return [line(`From here the dice come from the seed "${event.data.seed}".`, "warning")];
  }
}

export function beatsAt(before: Head, event: GameEvent): Beat[] {
  return isEngineEvent(event) ? [] : before.game.beats(before.state, event, before.pinned.content);
}
