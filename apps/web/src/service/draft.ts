import { findGame } from "@turnlog/core";
import type { SaveEntry, Saves } from "@turnlog/saves";
import type { DraftStart } from "../wire/backend.ts";
import { named } from "./play.ts";

export function startDraft(saves: Saves, { game, pinned, seed, opening }: DraftStart): Promise<SaveEntry> {
  return named(saves, undefined, "trial", (name) =>
    saves.start({ name, game: findGame(saves.games, game), pinned, seed, packs: [], opening }),
  );
}
