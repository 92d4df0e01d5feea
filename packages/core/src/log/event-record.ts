import { isEngineEvent, type LoggedEvent, type Metadata } from "../game/engine-events.ts";
import { commandProblem, eventProblem, isCommandOf, type Plugin, tooNew } from "../game/plugin.ts";
import { isObject, type JsonObject } from "../values/json.ts";

/** Far more than a time or a UUID needs, and little enough that any event fits any store. */
const METADATA_TEXT_LIMIT = 100;

export interface EventRecord {
  readonly revision?: unknown;
  readonly type?: unknown;
  readonly data?: unknown;
  readonly metadata?: unknown;
}

/** A record from a file or a store as the trusted event at `expected`, or the reason why it is none. */
export function parseEvent(game: Plugin, record: EventRecord, expected: number): LoggedEvent | string {
  const { revision, type, data, metadata } = record;
  if (typeof revision !== "number" || !Number.isInteger(revision)) {
    return `expected revision ${expected}, but "revision" is missing or not a whole number`;
  }
  if (revision > expected) {
    return `expected revision ${expected} but found ${revision}: an event is missing or out of order`;
  }
  if (revision !== expected) {
    return `expected revision ${expected} but found ${revision}: an event is repeated or out of order`;
  }
  if (typeof type !== "string") return "this event has no type";
  if ((type === "GameStarted") !== (revision === 0))
    return "GameStarted must be the first event, and only that";
  const event = { type, data };
  const problem = eventProblem(game, event);
  if (problem !== undefined) return problem;
  const rules = isEngineEvent(event) && event.type === "PacksChanged" ? event.data.rules : undefined;
  if (rules !== undefined && rules > game.rules) return `the game goes on under ${tooNew(game, rules)}`;
  if (!isObject(metadata)) return "this event has no metadata object";
  const known = parseMetadata(game, metadata);
  return typeof known === "string" ? known : { revision, type, data, metadata: known };
}

/** Other keys are dropped: a store keeps local facts there, such as the paths of packs. */
function parseMetadata(game: Plugin, { at, command, battleId }: JsonObject): Metadata | string {
  const metadata: { -readonly [Key in keyof Metadata]: Metadata[Key] } = {};
  if (at !== undefined) {
    if (!isShortText(at)) return `metadata.at must be text of at most ${METADATA_TEXT_LIMIT} characters`;
    metadata.at = at;
  }
  if (command !== undefined) {
    if (!isCommandOf(game, command)) return `in metadata, ${commandProblem(game, command)}`;
    metadata.command = command;
  }
  if (battleId !== undefined) {
    if (!isShortText(battleId)) {
      return `metadata.battleId must be text of at most ${METADATA_TEXT_LIMIT} characters`;
    }
    metadata.battleId = battleId;
  }
  return metadata;
}

function isShortText(value: unknown): value is string {
  return typeof value === "string" && value.length <= METADATA_TEXT_LIMIT;
}
