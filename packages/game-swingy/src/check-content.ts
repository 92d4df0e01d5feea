import { type ContentProblem, contentError, contentWarning } from "@turnlog/core";
import type { Content } from "./content.ts";

export function checkContent({ classes, enemies }: Content): ContentProblem[] {
  const problems: ContentProblem[] = [];
  if (classes.length === 0) {
    const message = 'There is no class. Add one under "classes", with attack, defense and hit_points.';
    problems.push(contentError(["classes"], message));
  }
  if (enemies.length > 0 && enemies.every(({ from_level }) => from_level > 1)) {
    const message = 'No enemy can be of level 1, so a plain Monster stands in. Give one "from_level: 1".';
    problems.push(contentWarning(["enemies"], message));
  }
  return problems;
}
