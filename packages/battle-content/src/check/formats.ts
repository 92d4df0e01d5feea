import { type ContentProblem, contentError, contentWarning, entry } from "@turnlog/core";
import type { BattleContent } from "../content.ts";
import { parseRange } from "../figures.ts";
import type { FormatEntry, Named } from "../formats.ts";
import { isBattleOnly } from "../forms.ts";
import { isOnField } from "../words.ts";
import { inEach } from "./paths.ts";

const MOST_IN_A_TEAM = 6;

export function formatProblems(format: FormatEntry, content: BattleContent): ContentProblem[] {
  const {
    id,
    name,
    picks,
    team_size,
    level,
    max_level,
    sets = {},
    sets_of,
    conditions,
    bans,
    limits,
  } = format;
  const { actives = id === "doubles" ? 2 : 1 } = format;
  const problems: ContentProblem[] = [];
  if (picks !== undefined && picks < actives)
    problems.push(
      contentError(["picks"], `${name} has ${actives} a side, so at least as many must be brought.`),
    );
  if (team_size !== undefined && parseRange(team_size).most > MOST_IN_A_TEAM)
    problems.push(contentError(["team_size"], `A team has at most ${MOST_IN_A_TEAM} creatures.`));
  if (level !== undefined && max_level !== undefined && level > max_level)
    problems.push(contentError(["level"], `This is above "max_level", which is ${max_level}.`));
  if (
    sets_of !== undefined &&
    format.sets === undefined &&
    entry(content.formats ?? [], sets_of).sets === undefined
  )
    problems.push(
      contentError(["sets_of"], `The format "${sets_of}" has no "sets" of its own. Name one that has.`),
    );
  for (const species of Object.keys(sets).map((each) => entry(content.species, each))) {
    const message = `${species.name} exists only in battle. Give the set to its base, with what it needs to change.`;
    if (isBattleOnly(species)) problems.push(contentError(["sets", species.id], message));
  }
  const namesNothing = ({ species, moves, abilities, items }: Named): ContentProblem[] =>
    (species ?? moves ?? abilities ?? items)
      ? []
      : [contentWarning([], 'This names nothing. Give it "species", "moves", "abilities" or "items".')];
  return [
    ...problems,
    ...inEach("conditions", conditions, (each) => fieldProblems(each, content)),
    ...inEach("bans", bans, namesNothing),
    ...inEach("limits", limits, namesNothing),
  ];
}

export function fieldProblems(id: string, content: BattleContent): ContentProblem[] {
  const { name, kind } = entry(content.conditions, id);
  const message = `A battle can start only with conditions on the field, and ${name} is of the kind "${kind}". Use a field, weather or terrain.`;
  return isOnField(kind) ? [] : [contentError([], message)];
}
