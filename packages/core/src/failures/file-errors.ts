import { codeOf, messageOf, TurnlogError } from "./errors.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of its path is a file, not a folder",
  ELOOP: "it is a link that leads back to itself",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than the system allows",
  ENAMETOOLONG: "the name is too long",
};

/** Why the system refused a file, to follow a colon. */
export function reasonOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? messageOf(error);
}

/** A system error as a message for the user. `failure` is its start, such as "Cannot read x". Others pass. */
export function explainFileError(error: unknown, failure: string): unknown {
  if (codeOf(error) === undefined || error instanceof TurnlogError) return error;
  return new TurnlogError(`${failure}: ${reasonOf(error)}.`, { cause: error });
}
