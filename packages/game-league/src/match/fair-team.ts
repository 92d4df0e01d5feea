/** A match takes only a legal team, with no species twice and one level for all. */

import type { Team } from "@turnlog/battle";
import {
  atTheirLines,
  formatOf,
  illegalitiesIn,
  type PastedCreature,
  readPaste,
  refusalsOf,
  rootOf,
} from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { entry, type LevelRule, nameOf, type TeamProblem } from "@turnlog/core";

export function readFairTeam(
  text: string,
  content: Content,
  rule: LevelRule,
): { team: Team } | { problems: readonly TeamProblem[] } {
  const paste = readPaste(text, content);
  if (paste.problems.length > 0) return { problems: paste.problems };
  const level = rule.level ?? levelSetBy(paste.creatures);
  const creatures = paste.creatures.map(({ build, written }) => ({ build: { ...build, level }, written }));
  const team = creatures.map(({ build }) => build);
  const format = formatOf(content);
  const faults = [
    ...refusalsOf(team, content, format),
    ...(format.legal ? [] : illegalitiesIn(team, content, format)),
  ];
  const problems = [
    ...(rule.adjust ? [] : otherLevels(paste.creatures, level)),
    ...repeatedSpecies(creatures, content),
    ...atTheirLines(faults, creatures),
  ].sort((a, b) => a.line - b.line);
  return problems.length > 0 ? { problems } : { team };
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

function repeatedSpecies(creatures: readonly PastedCreature[], content: Content): TeamProblem[] {
  const kindOf = ({ build }: PastedCreature): string =>
    rootOf(entry(content.species, build.species), content).id;
  return creatures.flatMap((creature) => {
    const species = kindOf(creature);
    const first = creatures.find((each) => kindOf(each) === species) ?? creature;
    if (first === creature) return [];
    const name = nameOf(content.species, species);
    const message = `${name} is already on line ${first.written.species.line}. A team can have a species only once.`;
    return { line: creature.written.species.line, message };
  });
}
