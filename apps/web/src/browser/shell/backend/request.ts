import { TurnlogError } from "@turnlog/core";
import type { Failure } from "../../../wire/protocol.ts";
import { token } from "./settings.ts";

export class Unreachable extends TurnlogError {
  constructor(cause: unknown) {
    super("The server cannot be reached.", { nextStep: "Start it again with `turnlog web`.", cause });
  }
}

/** The server's own words for a failed request, or nothing if it did not answer. */
export function refusalOf(error: unknown): Failure | undefined {
  const answered = error instanceof TurnlogError && !(error instanceof Unreachable);
  return answered ? { error: error.message, nextStep: error.nextStep } : undefined;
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
