import { type ContentProblem, contentError, contentWarning, findEntry } from "@turnlog/core";
import type { Content, Species } from "./content.ts";
import { fallbackMoveOf } from "./rules/moves.ts";

export function checkContent(content: Content): ContentProblem[] {
  return [...checkPlayable(content), ...moveless(content)];
}

export function checkPlayable(content: Content): ContentProblem[] {
  return [...missingRoles(content), ...evolutionCircles(content)];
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

function evolutionCircles({ species }: Content): ContentProblem[] {
  const problems: ContentProblem[] = [];
  const seen = new Set<Species>();
  for (const first of species) {
    const chain: Species[] = [];
    let next: Species | undefined = first;
    while (next && !seen.has(next)) {
      seen.add(next);
      chain.push(next);
      next = next.evolves && findEntry(species, next.evolves.into);
    }
    const start = next ? chain.indexOf(next) : -1;
    const last = chain.at(-1);
    if (start < 0 || !last) continue;
    const circle = [last, ...chain.slice(start)].map((each) => each.id).join(" -> ");
    problems.push(
      contentError(
        ["species", species.indexOf(last), "evolves", "into"],
        `These evolutions go round in a circle: ${circle}. Remove one "evolves".`,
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
