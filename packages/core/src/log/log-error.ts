import { TurnlogError } from "../failures/errors.ts";
import { abridged } from "./difference.ts";

const MOST_CAUSE_CHARACTERS = 500;

export const HOW_TO_GET_A_LOG = "Logs are made by `turnlog replay export`.";

/** A log file that cannot be read, with the place and the cause. */
export class LogError extends TurnlogError {
  override readonly name: string = "LogError";
  readonly file: string;
  readonly line: number;

  constructor(file: string, line: number, cause: string, nextStep?: string) {
    // A cause may quote the line, which can be a megabyte long.
    super(`${file}:${line}: ${abridged(cause, MOST_CAUSE_CHARACTERS)}`, { nextStep });
    this.file = file;
    this.line = line;
  }
}
