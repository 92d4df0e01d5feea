import {
  advance,
  beatsAt,
  type ContentLookup,
  type Decided,
  type GameCommand,
  type GameEvent,
  type Head,
  type JsonObject,
  type Step,
} from "@turnlog/core";
import type { NewEvent } from "@turnlog/store";
import { v4 as randomUUID } from "uuid";

/** Events that are ready to append, and what the game will look like once they are. */
export interface Commit {
  readonly steps: readonly Step[];
  readonly events: readonly NewEvent[];
}

interface Origin {
  readonly command?: GameCommand;
  /** Where new content came from. It stays in the store, since paths mean nothing in a shared log. */
  readonly packs?: readonly string[] | undefined;
}

/** A command's commit and those of the host after it. They go in one append, so a save has all or none. */
export function prepareCommits(head: Head, decided: readonly Decided[]): Commit {
  const commits: Commit[] = [];
  for (const { command, events } of decided) {
    const before = commits.at(-1)?.steps.at(-1)?.after ?? head;
    commits.push(prepareCommit(before, events, { command }, () => head.pinned));
  }
  return { steps: commits.flatMap(({ steps }) => steps), events: commits.flatMap(({ events }) => events) };
}

export function prepareCommit(
  head: Head,
  decided: readonly GameEvent[],
  { command, packs }: Origin,
  contentOf: ContentLookup,
): Commit {
  const at = new Date().toISOString();
  const steps: Step[] = [];
  const events: NewEvent[] = [];
  let before = head;
  for (const { type, data } of decided) {
    const after = advance(before, { type, data }, contentOf);
    const endsBattle = beatsAt(before, { type, data }).some(({ kind }) => kind === "battle-ended");
    const metadata = {
      at,
      ...(command && steps.length === 0 && { command }),
      ...(endsBattle && { battleId: randomUUID() }),
    };
    const local: JsonObject = packs ? { ...metadata, packs } : metadata;
    steps.push({ before, event: { revision: after.revision, type, data, metadata }, after });
    events.push({ id: randomUUID(), type, data, metadata: local });
    before = after;
  }
  return { steps, events };
}
