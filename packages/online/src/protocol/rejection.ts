import { type TeamProblem, TurnlogError } from "@turnlog/core";
import type { ErrorCode } from "./protocol.ts";

/** The site says no, with a code that a program can act on. Nothing is appended. */
export class Rejection extends TurnlogError {
  override readonly name: string = "Rejection";
  readonly code: ErrorCode;
  readonly problems: readonly TeamProblem[] | undefined;

  constructor(code: ErrorCode, message: string, problems?: readonly TeamProblem[]) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}
