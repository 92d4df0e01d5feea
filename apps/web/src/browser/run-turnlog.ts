import type { Registry } from "@turnlog/core";
import { readRatingHistory } from "@turnlog/ladder";
import { AllGames } from "./all-games.tsx";
import { runEdition, type StudioCode } from "./run-edition.tsx";

/** The published page that has every game, the ladder and the studio. */
export function runTurnlog(games: Registry, studio: StudioCode): void {
  runEdition(games, { Front: AllGames, readLadder: readRatingHistory, studio });
}
