import { findGame, type GameCommand, type PinnedContent } from "@turnlog/core";
import type { SaveEntry, Saves } from "@turnlog/saves";
import { named } from "./play.ts";

export interface DraftStart {
  readonly game: string;
  /** With its assets. */
  readonly pinned: PinnedContent;
  readonly seed?: string | undefined;
  /** Without it, the game starts from its beginning. */
  readonly opening?: GameCommand | undefined;
}

export function startDraft(saves: Saves, { game, pinned, seed, opening }: DraftStart): Promise<SaveEntry> {
  return named(saves, undefined, "trial", (name) =>
    saves.start({ name, game: findGame(saves.games, game), pinned, seed, packs: [], opening }),
  );
}
