/** The pure part of hosting a game: a player's command, and then the host's own for as long as they are due. */
import type { Thinking } from "../capabilities/host.ts";
import { isRefusal, type Refusal, refuse } from "../failures/refusal.ts";
import type { GameCommand, GameEvent } from "../values/schema.ts";
import { type LoggedEvent, startsCommit } from "./engine-events.ts";
import type { Game } from "./game.ts";
import { advance, decideAt, type Head } from "./head.ts";

/** A command and its events: one commit. */
export interface Decided {
  readonly command: GameCommand;
  readonly events: readonly GameEvent[];
}

const NOT_YOURS: Refusal = refuse("That is not the player's to choose.");

/** Runs thinking to its end, without pausing. */
export function finish<Result>(thinking: Thinking<Result>): Result {
  for (;;) {
    const { done, value } = thinking.next();
    if (done) return value;
  }
}

/** All that comes of a player's command: its own commit, and then the host's. */
export function* answerAt(head: Head, command: GameCommand): Thinking<readonly Decided[] | Refusal> {
  return head.game.host?.owns(command) ? NOT_YOURS : yield* openAt(head, command);
}

/** As `answerAt`, for the command with which a save starts. The host gives that, so it may be any. */
export function* openAt(head: Head, command: GameCommand): Thinking<readonly Decided[] | Refusal> {
  const events = decideAt(head, command);
  if (isRefusal(events)) return events;
  const { host } = head.game;
  const commits: Decided[] = [{ command, events }];
  if (host === undefined) return commits;
  for (let at = after(head, events); host.isDue(at.state); ) {
    const due = yield* host.think(at.state, at.pinned.content, at.dice.bot(at.revision + 1));
    const decided = decideAt(at, due);
    if (isRefusal(decided)) throw new Error(`The host's ${due.type} was refused: ${decided.refused}`);
    commits.push({ command: due, events: decided });
    at = after(at, decided);
  }
  return commits;
}

/** Whether the event starts a commit that is not the host's, whose commits belong to the answer before them. */
export function startsAnswer({ host }: Pick<Game, "host">, event: LoggedEvent): boolean {
  const { command } = event.metadata;
  return startsCommit(event) && !(command && host?.owns(command));
}

function after(head: Head, events: readonly GameEvent[]): Head {
  return events.reduce((before, event) => advance(before, event, () => head.pinned), head);
}
