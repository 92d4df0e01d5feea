/** Saves for seeing at once how a species or a move plays. */

import { recruiterFor, rulebookOf } from "@turnlog/battle";
import { type Species, teamSpeciesOf } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import type { DexTrial, Random } from "@turnlog/core";
import { lessonsOf, MAX_LEVEL, statTotal, TRIAL_LEVEL } from "@turnlog/formulas";
import { USUAL_BOT } from "../bots/bots.ts";
import { exhibition } from "../bots/host.ts";
import type { Command } from "../model/commands.ts";

const OPPONENTS = 3;
const TEAMMATES = 2;
/** The others are drawn from this many species, those nearest to it in strength. */
const PEERS = 16;

/** A short exhibition, in which it leads the player's team. It knows `move`, or else the last that it has learned. */
export function trialOf(species: Species, content: Content, move?: string): DexTrial<Command> {
  return {
    usualLevel: TRIAL_LEVEL,
    maxLevel: MAX_LEVEL,
    opening(level, random) {
      const recruiter = recruiterFor(rulebookOf(content), level);
      const known = move ?? lessonsOf(species).findLast((lesson) => lesson.level <= level)?.move;
      const leader = recruiter.build(species, random, known === undefined ? [] : [known]);
      const others = peersOf(species, content, random).map((peer) => recruiter.build(peer, random));
      const teams = { player: [leader, ...others.slice(OPPONENTS)], opponent: others.slice(0, OPPONENTS) };
      return exhibition(teams, USUAL_BOT);
    },
  };
}

/** A species that has no others to meet faces itself. */
function peersOf(species: Species, content: Content, random: Random): Species[] {
  const gap = (other: Species): number => Math.abs(statTotal(other) - statTotal(species));
  const nearest = teamSpeciesOf(content)
    .filter((other) => other !== species)
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, PEERS);
  const drawn: Species[] = [];
  while (drawn.length < OPPONENTS + TEAMMATES && nearest.length > 0)
    drawn.push(...nearest.splice(random.int(0, nearest.length - 1), 1));
  return drawn.length > 0 ? drawn : [species];
}
