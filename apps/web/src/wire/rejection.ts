import { messageOf, TurnlogError } from "@turnlog/core";
import type { Failure } from "./protocol.ts";

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 422;

/** A request that is turned down, with the status that a server gives it. */
export class Rejection extends TurnlogError {
  override readonly name: string = "Rejection";
  readonly status: Status;

  constructor(status: Status, message: string, nextStep?: string) {
    super(message, { nextStep });
    this.status = status;
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof TurnlogError
    ? { error: error.message, nextStep: error.nextStep }
    : { error: `Turnlog failed unexpectedly: ${messageOf(error)}` };
}
