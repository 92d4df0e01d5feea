import { type ContentProblem, contentError, contentWarning } from "@turnlog/core";
import { evolutionCircles } from "@turnlog/formulas";
import type { Content } from "./model/content.ts";
import { fallbackMoveOf } from "./rules/moves.ts";

export function checkContent(content: Content): ContentProblem[] {
  return [...checkPlayable(content), ...moveless(content)];
}

export function checkPlayable(content: Content): ContentProblem[] {
  const circles = evolutionCircles(content.species, ({ evolves }) =>
    evolves ? [{ into: evolves.into, path: ["evolves", "into"] }] : [],
  );
  return [...missingRoles(content), ...circles];
}

function missingRoles({ species, leaders }: Content): ContentProblem[] {
  const problems: ContentProblem[] = [];
  if (!species.some((each) => each.starter)) {
    problems.push(contentError(["species"], 'There is no starter. Give a species "starter: true".'));
  }
  if (!species.some((each) => each.wild)) {
    problems.push(
      contentError(["species"], 'There is no wild species to train against. Give a species "wild: true".'),
    );
  }
  if (leaders.length === 0) {
    problems.push(
      contentError(
        ["leaders"],
        'There is no leader to beat. Add one under "leaders", with a species and a level.',
      ),
    );
  }
  return problems;
}

function moveless(content: Content): ContentProblem[] {
  return content.species.flatMap((species, index) => {
    if (species.moves.length > 0 || Object.values(species.learnset).flat().length > 0) return [];
    const message = `${species.name} has no move, so it can only use ${fallbackMoveOf(content)}. Give it "moves".`;
    return [contentWarning(["species", index], message)];
  });
}
