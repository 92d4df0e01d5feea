/**
 * Checking two teams takes a fifth to two fifths as long as a whole battle, and programs play the same teams again and
 * again. So the checked copy of a team is used for as long as the caller's own still equals it.
 */
import { type Build, type Member, membersIn, type Rulebook, type Team } from "@turnlog/battle";
import type { FormatEntry } from "@turnlog/battle-content";
import { isObject } from "@turnlog/core";

/** A team that may fight in a format, and its creatures as they start there. */
export interface AdmittedTeam {
  readonly format: FormatEntry;
  readonly team: Team;
  readonly members: Member[];
}

const admitted = new WeakMap<object, AdmittedTeam>();

export function admittedTeamOf(team: Team, format: FormatEntry, rules: Rulebook): AdmittedTeam {
  return { format, team, members: membersIn(format, team, rules) };
}

export function admittedBefore(given: unknown, format: FormatEntry): AdmittedTeam | undefined {
  if (!Array.isArray(given)) return undefined;
  const known = admitted.get(given);
  if (known?.format !== format || known.team.length !== given.length) return undefined;
  return known.team.every((build, index) => isSameBuild(given[index], build)) ? known : undefined;
}

/** `team` is the checked copy of `given`. Its ids become the rulebook's own, which are the quickest to compare. */
export function admit(given: unknown, team: Team, format: FormatEntry, rules: Rulebook): AdmittedTeam {
  for (const build of team) {
    build.species = rules.species(build.species).id;
    build.ability &&= rules.ability(build.ability).id;
    build.item &&= rules.item(build.item).id;
    build.moves = build.moves.map((id) => rules.move(id).id);
  }
  const entry = admittedTeamOf(team, format, rules);
  if (Array.isArray(given)) admitted.set(given, entry);
  return entry;
}

function isSameBuild(given: unknown, build: Build): boolean {
  if (!isObject(given)) return false;
  const { moves } = given;
  return (
    given.name === build.name &&
    given.species === build.species &&
    given.level === build.level &&
    given.gender === build.gender &&
    given.nature === build.nature &&
    areSameStats(given.ivs, build.ivs) &&
    areSameStats(given.evs, build.evs) &&
    given.friendship === build.friendship &&
    given.ability === build.ability &&
    given.item === build.item &&
    given.teraType === build.teraType &&
    Array.isArray(moves) &&
    moves.length === build.moves.length &&
    build.moves.every((id, slot) => moves[slot] === id)
  );
}

function areSameStats(given: unknown, stats: Build["ivs"]): boolean {
  return (
    isObject(given) &&
    given.hp === stats.hp &&
    given.attack === stats.attack &&
    given.defense === stats.defense &&
    given.special_attack === stats.special_attack &&
    given.special_defense === stats.special_defense &&
    given.speed === stats.speed
  );
}
