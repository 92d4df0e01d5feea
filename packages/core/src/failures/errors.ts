/**
 * A failure that a user can act on. Anything else that is thrown is a bug.
 * In `nextStep`, write commands as "`turnlog ...`": the terminal respells them as the user runs Turnlog.
 */
export class TurnlogError extends Error {
  override readonly name: string = "TurnlogError";
  readonly nextStep: string | undefined;

  constructor(message: string, options: { readonly nextStep?: string; readonly cause?: unknown } = {}) {
    super(message, { cause: options.cause });
    this.nextStep = options.nextStep;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or driver error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
