import type { JsonObject } from "@turnlog/core";
import { rateAsJson } from "../statistics/score.ts";
import type { RoundRobinReport } from "./run.ts";

/** What `--json` prints. These names are public. */
export function reportAsJson(report: RoundRobinReport): JsonObject {
  const { battles, turns, seconds, level, policy, seed, focus, pairs, possiblePairs, standings } = report;
  return {
    battles,
    turns,
    seconds,
    level,
    policy,
    seed,
    focus: focus ?? null,
    pairs,
    possiblePairs,
    species: standings.map((each) => ({
      id: each.id,
      name: each.name,
      winRate: each.winRate,
      interval: each.interval,
      rating: each.rating,
      battles: each.battles,
      wins: each.wins,
      draws: each.draws,
      finalForm: !each.canGrow,
      amongFinalForms: each.amongFinalForms && rateAsJson(each.amongFinalForms),
    })),
    matchups: Object.fromEntries(
      standings.map(({ id, matchups }) => [
        id,
        Object.fromEntries(matchups.map(({ opponent, ...score }) => [opponent.id, score])),
      ]),
    ),
  };
}
