import { codeOf, messageOf, TurnlogError } from "@turnlog/core";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than the system allows",
  ENAMETOOLONG: "the name is too long",
};

/** A system error as a message for the user. `failure` is its start, such as "Cannot read x". Others pass. */
export function explainFileError(error: unknown, failure: string): unknown {
  const code = codeOf(error);
  if (code === undefined || error instanceof TurnlogError) return error;
  return new TurnlogError(`${failure}: ${CAUSES[code] ?? messageOf(error)}.`, { cause: error });
}
