/** What is not legal in a team, because no creature could come by it in play. An exhibition allows all of it. */

import { entry, listWords, nameOf, type TeamProblem } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import type { BattleContent, Species } from "../content/content.ts";
import { MOST_EFFORT } from "./effort.ts";
import { abilitiesOpenTo, movesOpenTo } from "./learnable.ts";
import type { PastedCreature } from "./paste.ts";

/** Takes the creatures of a paste that has no problem. */
export function illegalitiesIn(creatures: readonly PastedCreature[], content: BattleContent): TeamProblem[] {
  return creatures
    .flatMap((creature) => {
      const species = entry(content.species, creature.build.species);
      return [genderProblems, abilityProblems, effortProblems, moveProblems].flatMap((check) =>
        check(creature, species, content),
      );
    })
    .sort((a, b) => a.line - b.line);
}

function genderProblems({ build, written }: PastedCreature, { name, genders }: Species): TeamProblem[] {
  if (genders === "both" || genders === (build.gender ?? "none")) return [];
  const { line } = written.fields.gender ?? written.species;
  return [{ line, message: `${name} ${genders === "none" ? "has no gender" : `is always ${genders}`}.` }];
}

function abilityProblems(
  { build, written }: PastedCreature,
  species: Species,
  content: BattleContent,
): TeamProblem[] {
  const { ability } = build;
  const open = abilitiesOpenTo(species);
  if (ability === null ? species.abilities.length === 0 : open.includes(ability)) return [];
  const own = listWords(
    open.map((id) => nameOf(content.abilities, id)),
    "or",
  );
  const wrong =
    ability === null ? "cannot be without an ability" : `cannot have ${nameOf(content.abilities, ability)}`;
  const { line } = written.fields.ability ?? written.species;
  return [{ line, message: `${species.name} ${wrong}. It has ${own || "no ability"}.` }];
}

function effortProblems({ build, written }: PastedCreature): TeamProblem[] {
  const { line } = written.fields.evs ?? written.species;
  const values = Object.values(build.evs);
  const total = values.reduce((sum, value) => sum + value, 0);
  if (total > MOST_EFFORT.total) {
    return [{ line, message: `These EVs add up to ${total}, and the most is ${MOST_EFFORT.total}.` }];
  }
  const isOver = values.some((value) => value > MOST_EFFORT.each);
  return isOver ? [{ line, message: `A stat can have at most ${MOST_EFFORT.each} EVs.` }] : [];
}

function moveProblems(
  { build, written }: PastedCreature,
  species: Species,
  content: BattleContent,
): TeamProblem[] {
  const open = movesOpenTo(species, content, build.level);
  return build.moves.flatMap((move, slot) => {
    if (open.includes(move)) return [];
    const { line } = written.moves[slot] ?? written.species;
    const level = firstLevelWith(move, species, content);
    const name = nameOf(content.moves, move);
    const wrong =
      level === undefined ? `cannot learn ${name}` : `does not learn ${name} until level ${level}`;
    return { line, message: `${species.name} ${wrong}.` };
  });
}

function firstLevelWith(move: string, species: Species, content: BattleContent): number | undefined {
  const levels = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);
  return levels.find((level) => movesOpenTo(species, content, level).includes(move));
}
