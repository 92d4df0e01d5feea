import { type ContentProblem, contentError, contentWarning } from "@turnlog/core";
import type { Content } from "./model/content.ts";

export function checkContent(content: Content): ContentProblem[] {
  return [...checkPlayable(content), ...noFirstEnemy(content)];
}

export function checkPlayable({ classes }: Content): ContentProblem[] {
  const message = 'There is no class. Add one under "classes", with attack, defense and hit_points.';
  return classes.length === 0 ? [contentError(["classes"], message)] : [];
}

function noFirstEnemy({ enemies }: Content): ContentProblem[] {
  if (enemies.length === 0 || enemies.some(({ from_level }) => from_level <= 1)) return [];
  const message = 'No enemy can be of level 1, so a plain Monster stands in. Give one "from_level: 1".';
  return [contentWarning(["enemies"], message)];
}
