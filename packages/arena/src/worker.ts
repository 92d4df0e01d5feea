import { findGame, type Plugin, type Registry } from "@turnlog/core";
import { arenaOf, type BatchPlayer, batchPlayer } from "./batch.ts";
import { campaignPlayer } from "./campaign/runs.ts";
import { headToHeadPlayer, surveyPlayer } from "./teams/bouts.ts";
import { type Job, workOnThread } from "./threads.ts";

/** The whole life of a worker thread. */
export function workForArena(games: Registry): void {
  workOnThread(({ game, rules, content, job }) => playerOf(findGame(games, game, rules), content, job));
}

function playerOf(game: Plugin, content: unknown, job: Job): BatchPlayer {
  switch (job.kind) {
    case "round-robin":
      return batchPlayer(arenaOf(game), content, job);
    case "survey":
      return surveyPlayer(game, content, job);
    case "campaigns":
      return campaignPlayer(game, content, job);
    case "head-to-head":
      return headToHeadPlayer(game, content, job);
  }
}
