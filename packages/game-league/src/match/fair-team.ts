/** A match takes only a legal team. Unless its format has clauses of its own, no species comes twice, and all are at one level. */

import type { Team } from "@turnlog/battle";
import {
  atLevelOf,
  atTheirLines,
  type Fault,
  formatOf,
  illegalitiesIn,
  type PastedCreature,
  readPaste,
  refusalsOf,
} from "@turnlog/battle";
import { type FormatEntry, rootOf } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { entry, type MatchTerms, nameOf, type TeamProblem } from "@turnlog/core";

export function hasOwnRules({ clauses, random_teams }: FormatEntry): boolean {
  return clauses !== undefined || random_teams === true;
}

export function setsLevels(format: FormatEntry): boolean {
  return hasOwnRules(format) || format.level !== undefined;
}

export function readFairTeam(
  text: string,
  content: Content,
  terms: MatchTerms,
): { team: Team } | { problems: readonly TeamProblem[] } {
  const { creatures, problems: unreadable } = readPaste(text, content);
  if (unreadable.length > 0) return { problems: unreadable };
  const format = formatOf(content, terms.format);
  const level = setsLevels(format) ? undefined : (terms.level ?? levelSetBy(creatures));
  const team = creatures.map(({ build }) => ({ ...build, level: level ?? build.level }));
  const problems = [
    ...(terms.adjust || level === undefined ? [] : otherLevels(creatures, level)),
    ...atTheirLines(unfairnessIn(team, content, format), creatures),
  ].sort((a, b) => a.line - b.line);
  return problems.length > 0 ? { problems } : { team: atLevelOf(format, team) };
}

/** Levels aside. */
export function unfairnessIn(team: Team, content: Content, format: FormatEntry): Fault[] {
  return [
    ...(hasOwnRules(format) ? [] : repeatedSpecies(team, content)),
    ...refusalsOf(team, content, format),
    ...(format.legal ? [] : illegalitiesIn(team, content, format)),
  ];
}

/** The highest that is written, so that a creature that is put at it keeps its moves. */
function levelSetBy(creatures: readonly PastedCreature[]): number {
  const stated = creatures.filter(({ written }) => written.fields.level);
  return Math.max(...(stated.length > 0 ? stated : creatures).map(({ build }) => build.level));
}

function otherLevels(creatures: readonly PastedCreature[], level: number): TeamProblem[] {
  return creatures.flatMap(({ build, written: { fields } }) => {
    if (!fields.level || build.level === level) return [];
    const message = `${build.name} is at level ${build.level}, and all in this match must be at ${level}.`;
    return { line: fields.level.line, message };
  });
}

function repeatedSpecies(team: Team, content: Content): Fault[] {
  const kinds = team.map(({ species }) => rootOf(entry(content.species, species), content).id);
  return kinds.flatMap((kind, creature) => {
    const message = `The team already has ${nameOf(content.species, kind)}, and can have a species only once.`;
    return kinds.indexOf(kind) < creature ? { creature, message } : [];
  });
}
