/** Random teams that a format allows. */

import {
  type FormatEntry,
  type RandomSet,
  rootOf,
  type Species,
  teamSpeciesOf,
} from "@turnlog/battle-content";
import { type Random, TurnlogError } from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, perStat } from "@turnlog/formulas";
import { NEUTRAL_NATURE } from "../engine/natures.ts";
import type { Rulebook } from "../engine/rules.ts";
import { type Build, MAX_FRIENDSHIP } from "../state/events.ts";
import { isBanned } from "./bans.ts";
import { asBrought } from "./brought-form.ts";
import { refusalsOfMembers } from "./format-faults.ts";
import { levelIn, setsOf, teamSizeOf } from "./formats.ts";
import { genderOf } from "./fresh-build.ts";
import type { Team } from "./member.ts";
import { recruiterFor } from "./random-team.ts";

const SET_EFFORT = 85;
const MOST_OF_A_TYPE = 2;
const TRIES_FOR_VARIETY = 100;
const MOST_TRIES = 1000;

/** `level` counts only where the format does not decide it. */
export function randomTeamIn(format: FormatEntry, rules: Rulebook, random: Random, level?: number): Team {
  const { content } = rules;
  const at = levelIn(format, level);
  const { bans, limits, clauses, team_size } = format;
  const hasSets = setsOf(format, content) !== undefined;
  if (!hasSets && (content.species.length === 0 || !(bans ?? limits ?? clauses ?? team_size)))
    return recruiterFor(rules, at).team(random);

  const { least, most } = teamSizeOf(format);
  const families = familiesOf(format, rules, at);
  const team: Build[] = [];
  const mates: Species[] = [];
  for (let tries = 0; team.length < most && tries < MOST_TRIES && families.length > 0; tries++) {
    const species = random.pick(random.pick(families));
    const isCommon = (type: string): boolean =>
      mates.filter(({ types }) => types.includes(type)).length >= MOST_OF_A_TYPE;
    if (tries < TRIES_FOR_VARIETY && species.types.some(isCommon)) continue;
    if (mates.some((mate) => rootOf(mate, content) === rootOf(species, content))) continue;
    const build = sensibleBuild(species, format, rules, at, random);
    if (build.moves.length === 0 || refusalsOfMembers([...team, build], content, format).length > 0) continue;
    team.push(build);
    mates.push(species);
  }
  if (team.length >= least) return team;
  throw new TurnlogError(`No random team could be made that ${format.name} allows.`, {
    nextStep: 'Give both teams yourself, or give the format more species or "sets".',
  });
}

const familiesBySource = new WeakMap<object, readonly (readonly Species[])[]>();

/** The forms of each species together, so that one with twenty forms comes up no more often than the rest. */
function familiesOf(format: FormatEntry, rules: Rulebook, level: number): readonly (readonly Species[])[] {
  const { content } = rules;
  const sets = setsOf(format, content);
  const recruiter = recruiterFor(rules, level);
  const known = familiesBySource.get(sets ?? recruiter);
  if (known) return known;
  const byRoot = new Map<Species, Species[]>();
  for (const species of sets ? teamSpeciesOf(content).filter(({ id }) => sets.has(id)) : recruiter.species) {
    const root = rootOf(species, content);
    byRoot.set(root, [...(byRoot.get(root) ?? []), species]);
  }
  const families = [...byRoot.values()];
  familiesBySource.set(sets ?? recruiter, families);
  return families;
}

/** One of the format's sets for the species, or else one made from its learnset. */
export function sensibleBuild(
  species: Species,
  format: FormatEntry,
  rules: Rulebook,
  level: number,
  random: Random,
): Build {
  const make = setsOf(format, rules.content)?.has(species.id) ? buildFromSets : allowedBuild;
  return make(species, format, rules, level, random);
}

/** The species must have sets in the format. */
export function buildFromSets(
  species: Species,
  format: FormatEntry,
  { content }: Rulebook,
  level: number,
  random: Random,
): Build {
  const set: RandomSet = random.pick(setsOf(format, content)?.get(species.id) ?? []);
  const { tera_types: teraTypes = [] } = set;
  const build = {
    name: species.name,
    species: species.id,
    level: format.level ?? (format.random_teams ? set.level : undefined) ?? level,
    gender: genderOf(species, random),
    nature: NEUTRAL_NATURE,
    ivs: { ...perStat(MAX_INDIVIDUAL_VALUE), ...set.ivs },
    evs: { ...perStat(SET_EFFORT), ...set.evs },
    friendship: MAX_FRIENDSHIP,
    ability: set.ability ?? species.abilities[0] ?? null,
    item: set.item ?? null,
    moves: set.moves,
    ...(format.gimmicks?.includes("terastallize") &&
      teraTypes.length > 0 && { teraType: random.pick(teraTypes) }),
  };
  return asBrought(build, content);
}

/** A ban on a species' best move should not keep the species out. */
function allowedBuild(
  species: Species,
  format: FormatEntry,
  rules: Rulebook,
  level: number,
  random: Random,
): Build {
  const build = recruiterFor(rules, level).build(species, random);
  const isItemBanned = build.item !== null && isBanned(format, "items", build.item);
  const moves = build.moves.filter((move) => !isBanned(format, "moves", move));
  return { ...build, item: isItemBanned ? null : build.item, moves };
}
