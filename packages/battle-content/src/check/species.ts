import { type ContentProblem, contentError, contentWarning } from "@turnlog/core";
import type { Species } from "../content.ts";
import { parseRatio } from "../figures.ts";
import { isBattleOnly } from "../forms.ts";

export function speciesProblems(species: Species): ContentProblem[] {
  return [...genderProblems(species), ...formProblems(species)];
}

function genderProblems({ name, genders, female_share: share, form_of }: Species): ContentProblem[] {
  if (share === undefined) return [];
  if (genders !== "both") {
    const message = `${name} has "genders: ${genders}", so "female_share" does nothing. Remove one of the two.`;
    // A form of one gender has the share from its base.
    return form_of === undefined ? [contentWarning(["female_share"], message)] : [];
  }
  const message = `A share of ${share} is more than all of them. Write it as in 1/8 or 25%.`;
  return parseRatio(share) > 1 ? [contentError(["female_share"], message)] : [];
}

function formProblems(species: Species): ContentProblem[] {
  const { name, form_of, mega, starter } = species;
  const problems: ContentProblem[] = [];
  if (isBattleOnly(species) && form_of === undefined) {
    const message = `${name} exists only in battle, so it must be a form. Name its base with "form_of".`;
    problems.push(contentError([], message));
  }
  if (isBattleOnly(species) && starter)
    problems.push(contentError(["starter"], `${name} exists only in battle, so it cannot be a starter.`));
  if (mega && (mega.item ?? mega.move) === undefined)
    problems.push(contentError(["mega"], 'Say what this Mega Evolution takes, with "item" or "move".'));
  return problems;
}
