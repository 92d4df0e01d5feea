import { messageOf, TurnlogError } from "@turnlog/core";
import { BadRequest } from "@turnlog/http";
import { StoreError } from "@turnlog/store";
import type { Context } from "hono";
import type { ClientErrorStatusCode } from "hono/utils/http-status";
import type { Failure } from "../protocol.ts";

/** A request that is turned down with a status of its own. */
export class Rejection extends TurnlogError {
  override readonly name: string = "Rejection";
  readonly status: ClientErrorStatusCode;

  constructor(status: ClientErrorStatusCode, message: string, nextStep?: string) {
    super(message, { nextStep });
    this.status = status;
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof TurnlogError
    ? { error: error.message, nextStep: error.nextStep }
    : { error: `Turnlog failed unexpectedly: ${messageOf(error)}` };
}

export function respondTo(error: Error, context: Context): Response {
  if (error instanceof Rejection) return context.json(failureOf(error), error.status);
  if (error instanceof BadRequest) return context.json(failureOf(error), 400);
  if (error instanceof StoreError) return context.json(failureOf(error), 503);
  return context.json(failureOf(error), error instanceof TurnlogError ? 422 : 500);
}
