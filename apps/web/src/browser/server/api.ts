/** The page's side of the server's routes. Each failure is a `TurnlogError` with the server's own words. */
import { type GameCommand, type Registry, TurnlogError } from "@turnlog/core";
import type { RatingHistory } from "@turnlog/ladder";
import type { SaveEntry, SaveListing } from "@turnlog/saves";
import {
  type Appended,
  type Cursor,
  checkLogSize,
  type Failure,
  type OfferedPack,
  REQUEST_LIMIT_BYTES,
  SAVE_ID_HEADER,
  type Source,
  TOTAL_HEADER,
} from "../../protocol.ts";
import { queryOf } from "../../route.ts";
import { Timeline } from "../log/timeline.ts";
import { token } from "./settings.ts";

interface Opened {
  readonly timeline: Timeline;
  /** If the log is a save in the store. */
  readonly saveId?: string | undefined;
}

/** What the user may say about a new save. */
export interface Naming {
  readonly save?: string | undefined;
  readonly seed?: string | undefined;
}

/** One page of the saves that match a search. */
export interface FoundSaves {
  readonly search: string;
  readonly offset: number;
  readonly saves: readonly SaveListing[];
  readonly total: number;
}

class Unreachable extends TurnlogError {
  constructor(cause: unknown) {
    super("The server cannot be reached.", { nextStep: "Start it again with `turnlog web`.", cause });
  }
}

/** The server's own words for a failed request, or nothing if it did not answer. */
export function failureOf(error: unknown): Failure | undefined {
  const answered = error instanceof TurnlogError && !(error instanceof Unreachable);
  return answered ? { error: error.message, nextStep: error.nextStep } : undefined;
}

/** Fails unless the server is there, and lets this page read. */
export async function ping(): Promise<void> {
  await fetchPacks();
}

export async function openSource(source: Source, games: Registry, file?: File): Promise<Opened> {
  if (source.kind === "upload") {
    const dropped = fileFor(source, file);
    return { timeline: await Timeline.read(dropped.stream(), dropped.name, games) };
  }
  const { body, headers } = await request(`api/log${queryOf({ ...source })}`);
  const timeline = await Timeline.read(body ?? new Blob().stream(), source.name, games);
  return { timeline, saveId: headers.get(SAVE_ID_HEADER) ?? undefined };
}

export async function fetchSaves(search: string, offset: number, limit: number): Promise<FoundSaves> {
  const response = await request(`api/saves${queryOf({ search, offset, limit })}`);
  return { search, offset, saves: await response.json(), total: Number(response.headers.get(TOTAL_HEADER)) };
}

export async function fetchPacks(): Promise<OfferedPack[]> {
  return (await request("api/packs")).json();
}

export async function fetchLadder(game: string | undefined): Promise<RatingHistory> {
  return (await request(`api/ladder${queryOf({ game })}`)).json();
}

export async function startSave(game: string, pack: string | undefined, naming: Naming): Promise<SaveEntry> {
  return (await post("api/saves", { game, pack, ...naming })).json();
}

/** A save goes by its `id`, since its name may have passed to another. */
export async function forkSave(
  source: Source & { readonly id: string | undefined },
  at: number,
  naming: Naming,
  file?: File,
): Promise<SaveEntry> {
  if (source.kind === "upload") await upload(fileFor(source, file));
  return (await post("api/forks", { ...source, at, ...naming })).json();
}

export async function sendCommand(
  saveId: string,
  revision: number,
  seen: string | undefined,
  command: GameCommand,
): Promise<Appended> {
  return (await post(`api/saves/${saveId}/commands`, { revision, seen, command })).json();
}

export async function handOver(saveId: string, holder: "console" | "nobody", cursor: Cursor): Promise<void> {
  await post(`api/saves/${saveId}/handover`, { holder, ...cursor });
}

let lastReport: Promise<unknown> = Promise.resolve();

/** Tells a waiting terminal which question is on show. Reports keep their order, and a lost one loses no turn. */
export function reportCursor(saveId: string, cursor: Cursor): void {
  const report = (): Promise<Response> =>
    request(`api/saves/${saveId}/place`, { method: "PUT", body: JSON.stringify(cursor) });
  lastReport = lastReport.then(report).catch(() => undefined);
}

function fileFor({ name }: Source, file: File | undefined): File {
  if (file?.name !== name) {
    throw new TurnlogError(`This link is to "${name}", a file on your device.`, {
      nextStep: "Drop it on this page to open it.",
    });
  }
  checkLogSize(file.size, name);
  return file;
}

async function upload(file: File): Promise<void> {
  for (let offset = 0; offset < file.size; offset += REQUEST_LIMIT_BYTES) {
    const body = await file.slice(offset, offset + REQUEST_LIMIT_BYTES).arrayBuffer();
    await request(`api/upload${queryOf({ name: file.name, offset })}`, { method: "PUT", body });
  }
}

export function post(path: string, body: object): Promise<Response> {
  return request(path, { method: "POST", body: JSON.stringify(body) });
}

export async function request(path: string, init?: RequestInit): Promise<Response> {
  const headers = new Headers();
  if (typeof init?.body === "string") headers.set("Content-Type", "application/json");
  if (token()) headers.set("Authorization", `Bearer ${token()}`);
  const response = await fetch(path, { ...init, headers }).catch((cause: unknown) => {
    throw new Unreachable(cause);
  });
  if (response.ok) return response;
  const { error, nextStep }: Failure = await response.json();
  throw new TurnlogError(error, { nextStep });
}
