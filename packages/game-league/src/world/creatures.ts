/** Creatures as the world makes them, and the figures that follow from the content. */
import type { Random } from "@turnlog/core";
import { experienceToBe, MOVE_SLOTS, NO_EFFORT, rollIndividualValues } from "@turnlog/formulas";
import type { Build, Health, Member } from "../battle/events.ts";
import type { Rulebook } from "../battle/rulebook.ts";
import type { Content, Species } from "../content/content.ts";
import { movesLearnedBy } from "../teams/learnable.ts";
import { memberOf } from "../teams/member.ts";
import { NATURES } from "../teams/natures.ts";
import { genderOf } from "../teams/random-team.ts";
import type { Companion } from "./campaign.ts";
import type { Newcomer } from "./events.ts";

const FIRST_FRIENDSHIP = 70;

export function usualMoves(species: Species, level: number, content: Content): string[] {
  const moves = movesLearnedBy(species, level).slice(-MOVE_SLOTS);
  return moves.length > 0 ? moves : [content.fallback_move];
}

/** One that has never been trained. */
export function freshBuild(species: Species, level: number, content: Content, random: Random): Build {
  return {
    name: species.name,
    species: species.id,
    level,
    gender: genderOf(species, random),
    nature: random.pick(NATURES),
    ivs: rollIndividualValues(random),
    evs: NO_EFFORT,
    friendship: FIRST_FRIENDSHIP,
    ability: species.abilities.length > 0 ? random.pick(species.abilities) : null,
    item: null,
    moves: usualMoves(species, level, content),
  };
}

export function newcomerOf(build: Build, rules: Rulebook): Newcomer {
  return { build, experience: experienceToBe(build.level, rules.species(build.species).data.growth_rate) };
}

/** As it would enter a battle. Its health is kept within limits that an edited pack may have lowered. */
export function asMember({ build, health }: Companion, rules: Rulebook): Required<Member> {
  const { stats, pp } = memberOf(build, rules);
  const left = pp.map((most, slot) => Math.min(most, health?.pp[slot] ?? most));
  const hp = Math.min(stats.hp, health?.hp ?? stats.hp);
  return { build, stats, pp, health: { hp, status: health?.status ?? null, pp: left } };
}

export function isFull({ hp, status, pp }: Health, member: Member): boolean {
  return hp >= member.stats.hp && status === null && pp.every((left, slot) => left === member.pp[slot]);
}
