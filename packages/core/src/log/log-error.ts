import { TurnlogError } from "../errors.ts";

/** A log file that cannot be read, with the place and the cause. */
export class LogError extends TurnlogError {
  override readonly name: string = "LogError";
  readonly file: string;
  readonly line: number;

  constructor(file: string, line: number, cause: string, nextStep?: string) {
    super(`${file}:${line}: ${cause}`, { nextStep });
    this.file = file;
    this.line = line;
  }
}
