import { TurnlogError } from "@turnlog/core";
import { BadRequest } from "@turnlog/http";
import { StoreError } from "@turnlog/store";
import type { Context } from "hono";
import { failureOf, Rejection } from "../wire/rejection.ts";

export function respondTo(error: Error, context: Context): Response {
  if (error instanceof Rejection) return context.json(failureOf(error), error.status);
  if (error instanceof BadRequest) return context.json(failureOf(error), 400);
  if (error instanceof StoreError) return context.json(failureOf(error), 503);
  return context.json(failureOf(error), error instanceof TurnlogError ? 422 : 500);
}
