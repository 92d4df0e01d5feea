/** The page's side of the server's routes. Each failure is a `TurnlogError` with the server's own words. */
import { type GameCommand, TurnlogError } from "@turnlog/core";
import type { RatingHistory } from "@turnlog/ladder";
import type { SaveEntry, SaveListing } from "@turnlog/saves";
import {
  type Appended,
  checkLogSize,
  type Failure,
  type Place,
  REQUEST_LIMIT_BYTES,
  SAVE_ID_HEADER,
  type Source,
} from "../../protocol.ts";
import { queryOf } from "../../route.ts";
import { Timeline } from "../log/timeline.ts";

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

export async function openSource(source: Source, file?: File): Promise<Opened> {
  if (source.kind === "upload") {
    const dropped = fileFor(source, file);
    return { timeline: await Timeline.read(dropped.stream(), dropped.name) };
  }
  const { body, headers } = await request(`api/log${queryOf({ ...source })}`);
  const timeline = await Timeline.read(body ?? new Blob().stream(), source.name);
  return { timeline, saveId: headers.get(SAVE_ID_HEADER) ?? undefined };
}

export async function fetchSaves(): Promise<SaveListing[]> {
  return (await request("api/saves")).json();
}

export async function fetchLadder(): Promise<RatingHistory> {
  return (await request("api/ladder")).json();
}

export async function startSave(game: string, naming: Naming): Promise<SaveEntry> {
  return (await post("api/saves", { game, ...naming })).json();
}

export async function forkSave(source: Source, at: number, naming: Naming, file?: File): Promise<SaveEntry> {
  if (source.kind === "upload") await upload(fileFor(source, file));
  return (await post("api/forks", { ...source, at, ...naming })).json();
}

export async function sendCommand(saveId: string, revision: number, command: GameCommand): Promise<Appended> {
  return (await post(`api/saves/${saveId}/commands`, { revision, command })).json();
}

export async function handOver(saveId: string, holder: "console" | "nobody", place: Place): Promise<void> {
  await post(`api/saves/${saveId}/handover`, { holder, ...place });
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

function post(path: string, body: object): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch((cause: unknown) => {
    throw new TurnlogError("The server cannot be reached.", {
      nextStep: "Start it again with `turnlog web`.",
      cause,
    });
  });
  if (response.ok) return response;
  const { error, nextStep }: Failure = await response.json();
  throw new TurnlogError(error, { nextStep });
}
