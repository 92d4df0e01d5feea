/** What would help against a trainer who has beaten the player, and is still to be beaten. */

import { usualMoves } from "@turnlog/battle";
import { parseRange } from "@turnlog/battle-content";
import { findEntry } from "@turnlog/core";
import type { CampaignRules, Place, Trainer } from "../content/content.ts";
import { hasBall } from "../world/bag.ts";
import { type Campaign, type Companion, companionsOf, countIn, hasSeen, partyOf } from "../world/campaign.ts";
import { canCatchAt, canTrackAt } from "../world/challenges.ts";
import { canReach, wildAt } from "../world/region.ts";
import { levelOf, teamOf } from "../world/trainers.ts";
import { chart } from "./better-party.ts";
import { type NextStep, trainingGround } from "./next-step.ts";
import { nextStop, type Stop } from "./road.ts";

/** Wild battles that are advised before the next try. */
const PRACTICE = { perDefeat: 3, most: 9 };
/** A newcomer to the party below this share of the trainer's level would fall before its types could tell. */
const LEAST_LEVEL_SHARE = 0.6;

/** A move, and how many of the trainer's creatures are weak to its type. */
export interface CounterMove {
  readonly move: string;
  readonly hits: number;
}

interface Rematch {
  readonly trainer: Trainer;
  readonly team: Trainer["team"];
  /** The best of the player's creatures against that team, in the party or the box. */
  readonly own: (CounterMove & { readonly companion: Companion }) | undefined;
  /** A species that the player has never had, and that would do at least as well. */
  readonly wild: (CounterMove & { readonly species: string; readonly place: Place }) | undefined;
  readonly isOutnumbered: boolean;
  /** Where to catch or train, if the party is outnumbered or its mean level is below the team's highest. */
  readonly ground: Place | undefined;
  /** What the player left out on the way to this trainer, and should do first. */
  readonly skipped: Stop | undefined;
}

export function rematchOf(campaign: Campaign, rules: CampaignRules): Rematch | undefined {
  const { content } = rules;
  const { lastLostTo, beaten, defeats } = campaign;
  const stop = nextStop(campaign, content);
  const trainer = [stop?.trainer, findEntry(content.trainers, lastLostTo ?? "")].find(
    (each) => each && countIn(defeats, each.id) > 0 && !beaten.includes(each.id),
  );
  if (trainer === undefined) return undefined;
  const team = teamOf(trainer, campaign.starter);
  const leastLevel = LEAST_LEVEL_SHARE * levelOf(trainer);
  const countersIn = (moves: readonly string[]): CounterMove[] =>
    moves.flatMap((move) => {
      const { type, power } = rules.move(move);
      const hits = team.filter(({ species }) => chart(type, rules.species(species)) > 1).length;
      return power > 0 && hits > 0 ? { move, hits } : [];
    });
  const own = bestOf(
    companionsOf(campaign)
      .filter(({ number, build }) => campaign.party.includes(number) || build.level >= leastLevel)
      .flatMap((companion) =>
        countersIn(companion.build.moves).map((counter) => ({ ...counter, companion })),
      ),
  );
  const wild = content.places
    .filter(({ id }) => canReach(id, campaign, content) && canCatchAt(id, campaign))
    .flatMap((place) => wildAt(place, campaign, content).map((encounter) => ({ ...encounter, place })))
    .filter(({ species }) => !campaign.owned.includes(species))
    .flatMap(({ species, level, place }) => {
      const { least, most } = parseRange(level);
      if (most < leastLevel) return [];
      const movesAt = (at: number): string[] => usualMoves(rules.species(species).data, at, content);
      const moves = movesAt(least).filter((move) => movesAt(most).includes(move));
      return countersIn(moves).map((counter) => ({ ...counter, species, place }));
    });
  const isBehind = meanLevel(partyOf(campaign)) < levelOf(trainer);
  const isOutnumbered = companionsOf(campaign).length < team.length && hasBall(campaign, content);
  return {
    trainer,
    team,
    own,
    wild: bestOf(wild.filter(({ hits }) => hits >= (own?.hits ?? 0))),
    isOutnumbered,
    ground: isBehind || isOutnumbered ? trainingGround(campaign, content) : undefined,
    skipped: stop?.trainer === trainer ? undefined : stop,
  };
}

/** The hunt for an answer, or else training. Nothing while the road has a better step, or once it is time to try again. */
export function preparation(campaign: Campaign, rules: CampaignRules): NextStep | undefined {
  const rematch = rematchOf(campaign, rules);
  if (rematch === undefined || rematch.skipped) return undefined;
  const { trainer, wild, ground } = rematch;
  const advised = Math.min(PRACTICE.most, PRACTICE.perDefeat * countIn(campaign.defeats, trainer.id));
  const sought = hasBall(campaign, rules.content) ? wild : undefined;
  const place = sought?.place ?? ground;
  if (place === undefined || campaign.encountersSinceDefeat >= advised) return undefined;
  const isTracked = sought && hasSeen(campaign, sought.species) && canTrackAt(place.id, campaign);
  return {
    type: "find-wild",
    ...(isTracked && { species: sought.species }),
    ...(place.id !== campaign.place && { place: place.id }),
  };
}

function bestOf<Each extends CounterMove>(counters: readonly Each[]): Each | undefined {
  return counters.toSorted((a, b) => b.hits - a.hits)[0];
}

function meanLevel(party: readonly Companion[]): number {
  return party.reduce((sum, { build }) => sum + build.level, 0) / party.length;
}
