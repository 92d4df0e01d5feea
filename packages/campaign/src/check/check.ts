import { battleProblems, unplayableBattles } from "@turnlog/battle-content";
import type { ContentProblem } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { outlookOf } from "../walk/outlook.ts";
import { startOf } from "../world/region.ts";
import { battleFormProblems } from "./forms.ts";
import { emptyTeams, regionProblems } from "./region.ts";
import { sceneProblems } from "./scenes.ts";
import { endingProblems, hasStory, storyProblems } from "./story.ts";
import { textProblems } from "./texts.ts";

export function checkContent(content: Content): ContentProblem[] {
  return [
    ...checkPlayable(content),
    ...battleProblems(content),
    ...campaignProblems(content),
    ...battleFormProblems(content),
    ...textProblems(content),
  ];
}

export function checkPlayable(content: Content): ContentProblem[] {
  return [...unplayableBattles(content), ...emptyTeams(content)];
}

/** A story is walked only once its steps and its region are sound, so that one mistake gives one error. */
function campaignProblems(content: Content): ContentProblem[] {
  if (startOf(content) === undefined) return sceneProblems(content);
  const outlook = outlookOf(content);
  const problems = [...sceneProblems(content), ...regionProblems(content, outlook)];
  if (!hasStory(content) || problems.some(({ severity }) => severity === "error")) return problems;
  return [...problems, ...storyProblems(content, outlook), ...endingProblems(content)];
}
