import { isRefusal } from "../failures/refusal.ts";
import { isEngineEvent, type LoggedEvent, startsCommit } from "../game/engine-events.ts";
import type { Game } from "../game/game.ts";
import { advance, decideAt, type Head } from "../game/head.ts";
import { sameJson } from "../values/json.ts";
import type { GameEvent } from "../values/schema.ts";
import { formatPath } from "../values/schema-problems.ts";
import { abridgedJson, firstDifference } from "./difference.ts";
import type { Log } from "./log.ts";

/** The first place where a log departs from the rules. */
export interface Mismatch {
  readonly revision: number;
  /** Absent when the log ends too early. */
  readonly recorded: GameEvent | undefined;
  /** The event that the rules give there, or why they give none. */
  readonly expected: GameEvent | string;
}

export interface Verified {
  readonly ok: true;
  readonly head: Head;
  readonly commands: number;
  /** The rules allow both, but whoever trusts a result will want to know of them. */
  readonly reseedings: number;
  readonly packChanges: number;
}

export type Verification = Verified | { readonly ok: false; readonly mismatch: Mismatch };

/** Decides every recorded command again, from the seed and the pinned content, and compares. */
export async function verifyLog(log: Log): Promise<Verification> {
  let head = log.start;
  const counts = { commands: 0, reseedings: 0, packChanges: 0 };
  let due: readonly GameEvent[] = [];
  let next = 0;
  for await (const page of log.pages) {
    for (const event of page) {
      if (next === due.length) {
        const commit = commitStartedBy(event, head, log);
        if (typeof commit === "string") return failed(event.revision, event, commit);
        if (event.metadata.command) counts.commands++;
        else if (event.type === "Reseeded") counts.reseedings++;
        else if (event.type === "PacksChanged") counts.packChanges++;
        due = commit;
        next = 0;
      } else if (startsCommit(event) && matches(head.game, event, due[next])) {
        return failed(event.revision, event, "no new command, as the one before has not ended");
      }
      const expected = due[next++];
      if (!matches(head.game, event, expected)) return failed(event.revision, event, expected ?? "no event");
      head = advance(head, event, log.contentOf);
    }
  }
  const missing = due[next];
  return missing ? failed(head.revision + 1, undefined, missing) : { ok: true, head, ...counts };
}

/** The events of the commit that `event` opens, or why it cannot open one. */
function commitStartedBy(event: LoggedEvent, head: Head, log: Log): readonly GameEvent[] | string {
  const { command } = event.metadata;
  if (command !== undefined) {
    const decided = decideAt(head, command);
    return isRefusal(decided) ? `no event, as they refuse the command: ${decided.refused}` : decided;
  }
  if (!isEngineEvent(event)) return "no event, as the last command has ended and no new one is recorded";
  if (event.type === "PacksChanged") {
    const adoption = head.game.canAdopt(head.state, log.contentOf(event.data.content).content);
    if (adoption === "later") return "no change of packs, as a fight or a scene is not over";
    if (adoption !== "now") return `no change of packs: ${adoption.refused}`;
  }
  return [event];
}

function matches(game: Game, recorded: GameEvent, expected: GameEvent | undefined): boolean {
  if (recorded.type !== expected?.type) return false;
  const dataOf = (event: GameEvent): unknown => (game.normalize?.(event) ?? event).data;
  return sameJson(dataOf(expected), dataOf(recorded));
}

function failed(revision: number, event: GameEvent | undefined, expected: GameEvent | string): Verification {
  return {
    ok: false,
    mismatch: { revision, recorded: event && { type: event.type, data: event.data }, expected },
  };
}

/** The mismatch in a few lines, for people. */
export function describeMismatch({ revision, recorded, expected }: Mismatch): string {
  const show = (event: GameEvent): string => `${event.type} ${abridgedJson(event.data)}`;
  const comparable = typeof expected !== "string" && recorded?.type === expected.type;
  return [
    `The log departs from the rules at revision ${revision}.`,
    `  recorded:       ${recorded ? show(recorded) : "nothing: the log ends here"}`,
    `  the rules give: ${typeof expected === "string" ? expected : show(expected)}`,
    ...(comparable ? [`  ${describeDifference(recorded.data, expected.data)}`] : []),
  ].join("\n");
}

function describeDifference(recorded: unknown, expected: unknown): string {
  const { path, first, second } = firstDifference(recorded, expected);
  return `${formatPath(["data", ...path])} is ${abridgedJson(first)}, and should be ${abridgedJson(second)}.`;
}
