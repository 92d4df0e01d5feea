import { TurnlogError } from "@turnlog/core";
import type { Draft } from "../draft/draft.ts";
import { isAssetFile, pathProblem } from "../folders/pack-files.ts";
import type { Session } from "./session.ts";

/** In any case, since most disks do not tell `Cat.png` from `cat.png`. */
export function isTaken(draft: Draft, path: string): boolean {
  return draft.paths().some((each) => each.toLowerCase() === path.toLowerCase());
}

export function checkNewPath({ pack, studio }: Session, path: string): void {
  const problem =
    pathProblem(path) ??
    (isTaken(studio.draft, path) ? "The pack has a file of that name." : undefined) ??
    (pack.setup.file && !isAssetFile(path) ? "This pack is one file, with its pictures." : undefined);
  if (problem) throw new TurnlogError(`There cannot be a file "${path}".`, { nextStep: problem });
}
