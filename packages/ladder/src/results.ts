/** From one save's events to the battles that they settle. */
import {
  advance,
  BattleTracker,
  beatsAt,
  contentNamedBy,
  findGame,
  type Head,
  headStartedBy,
  isEngineEvent,
  isObject,
  type LoggedBattle,
  type LoggedEvent,
  type Plugin,
  parseEvent,
  type RatedResult,
  startingHead,
  TurnlogError,
} from "@turnlog/core";
import type { Saves } from "@turnlog/saves";
import { DamagedEvent, type StoredEvent, StoreError } from "@turnlog/store";
import { battleIdOf, withEvent } from "./identity.ts";

/** What one ladder rates: a store's saves of one game. */
export interface Scope {
  readonly saves: Saves;
  readonly game: string;
}

/** Where a battle can be found in its save. */
export interface BattleSpan {
  /** Its number within the save, counted from 1. */
  readonly battle: number;
  /** The revision at which it started. */
  readonly from: number;
  /** The revision at which it ended. */
  readonly revision: number;
  /** When it ended, in ISO 8601. An imported battle keeps its own time, so times need not ascend. */
  readonly at: string | null;
}

export interface Result extends RatedResult {
  readonly id: string;
  readonly game: string;
  readonly span: BattleSpan;
}

/** How far a save has been read, as plain JSON. */
export type Bookmark = Unread | Unrated | Reading;

interface Unread {
  readonly kind: "unread";
}

/** A save that does not count on this ladder. */
interface Unrated {
  readonly kind: "unrated";
}

interface Reading extends Pick<Head, "revision" | "seed" | "state"> {
  readonly kind: "reading";
  readonly game: string;
  readonly rules: number;
  readonly content: string;
  readonly battle: LoggedBattle | undefined;
  /** The events of the battle under way, from which its id will come. */
  readonly record: string;
}

/** Why a save cannot be read on from a revision. */
export interface Unreadable {
  readonly from: number;
  readonly reason: string;
}

export interface ReadSoFar {
  readonly bookmark: Bookmark;
  readonly results: readonly Result[];
  /** The bookmark and the results then go up to the event before it. */
  readonly fault?: Unreadable;
}

export const UNREAD: Bookmark = { kind: "unread" };

/** Folds the events that follow the bookmark. Only a failure of the store itself is thrown. */
export async function readOn(
  scope: Scope,
  from: Bookmark,
  events: readonly StoredEvent[],
): Promise<ReadSoFar> {
  if (from.kind === "unrated") return { bookmark: from, results: [] };
  const { saves } = scope;
  const results: Result[] = [];
  const battles = new BattleTracker();
  battles.latest = from.kind === "reading" && from.battle ? { ...from.battle } : undefined;
  let record = from.kind === "reading" ? from.record : "";
  let head: Head | undefined;
  const bookmark = (): Bookmark => (head ? bookmarkAt(head, battles.latest, record) : from);
  try {
    if (from.kind === "reading") head = await headAt(saves, from);
    for (const stored of events) {
      if (head === undefined) {
        head = await firstHead(scope, stored);
        if (head === undefined) return { bookmark: { kind: "unrated" }, results };
        continue;
      }
      const event = trusted(head.game, stored, head.revision + 1);
      const hash = contentNamedBy(event);
      const pinned = hash === undefined ? head.pinned : await saves.content(hash);
      battles.follow(event, beatsAt(head, event));
      const result = resultOf(head, event, battles.latest, record);
      if (result) results.push(result);
      record = battles.latest?.result === "unfinished" ? withEvent(record, event) : "";
      head = advance(head, event, () => pinned);
    }
    return { bookmark: bookmark(), results };
  } catch (error) {
    if (!(error instanceof TurnlogError) || isOutage(error)) throw error;
    const reached = bookmark();
    return { bookmark: reached, results, fault: { from: nextRevisionOf(reached), reason: error.message } };
  }
}

/** It says nothing about the save, so no checkpoint may remember it. */
function isOutage(error: TurnlogError): boolean {
  return error instanceof StoreError && !(error instanceof DamagedEvent);
}

function nextRevisionOf(bookmark: Bookmark): number {
  return bookmark.kind === "reading" ? bookmark.revision + 1 : 0;
}

/** Nothing for another game, or if the rules that the save was played by have no ratings. */
async function firstHead({ saves, game: rated }: Scope, stored: StoredEvent): Promise<Head | undefined> {
  const { game: id, rules } = isObject(stored.data) ? stored.data : { game: null, rules: null };
  if (typeof id !== "string" || typeof rules !== "number") throw new TurnlogError("It names no game.");
  // Rules that are too new to read are worth a warning only in this game, or in one that is not known at all.
  if (id !== rated && saves.games.some((each) => each.id === id)) return undefined;
  const game = findGame(saves.games, id, rules);
  if (!game.ratings) return undefined;
  const event = trusted(game, stored, 0);
  const hash = contentNamedBy(event);
  const pinned = hash === undefined ? undefined : await saves.content(hash);
  const head = pinned && headStartedBy(game, event, () => pinned);
  if (!head) throw new TurnlogError("It never starts.");
  return head;
}

function trusted(game: Plugin, stored: StoredEvent, revision: number): LoggedEvent {
  const event = parseEvent(game, stored, revision);
  if (typeof event !== "string") return event;
  throw new TurnlogError(`It is damaged, or from a newer Turnlog: ${event}.`);
}

async function headAt(saves: Saves, bookmark: Reading): Promise<Head> {
  const { game, rules, seed, content, revision, state } = bookmark;
  return {
    ...startingHead(findGame(saves.games, game, rules), seed, await saves.content(content)),
    revision,
    state,
  };
}

function bookmarkAt(
  { game, revision, seed, pinned, state }: Head,
  battle: LoggedBattle | undefined,
  record: string,
): Reading {
  return {
    kind: "reading",
    game: game.id,
    rules: game.rules,
    revision,
    seed,
    content: pinned.hash,
    state,
    battle,
    record,
  };
}

function resultOf(
  before: Head,
  event: LoggedEvent,
  battle: LoggedBattle | undefined,
  record: string,
): Result | undefined {
  const { game, state, pinned } = before;
  const rated = isEngineEvent(event) ? undefined : game.ratings?.resultOf(state, event, pinned.content);
  if (rated === undefined) return undefined;
  const { revision, metadata } = event;
  return {
    ...rated,
    id: battleIdOf(before, withEvent(record, event)),
    game: game.id,
    span: { battle: battle?.number ?? 1, from: battle?.from ?? revision, revision, at: metadata.at ?? null },
  };
}
