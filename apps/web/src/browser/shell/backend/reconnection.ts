import type { Failure } from "../../../wire/protocol.ts";

export const RETRY_MILLISECONDS = 1000;
export const LOST: Failure = {
  error: "The server is gone.",
  nextStep: "This page will reconnect when it is back.",
};

const listeners = new Set<() => void>();

/** Told each time that the back end answers again after trouble. Returns the function that stops listening. */
export function onReconnect(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function announceReconnection(): void {
  for (const listener of listeners) listener();
}
