/** What in a story can never happen, and what can keep it from being won. */
import { type ContentProblem, closest, contentError, contentWarning, type Path, toId } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import {
  allSteps,
  branchesOf,
  branchOf,
  pathOfBranch,
  scriptsOf,
  titleOfScript,
} from "../content/scripts.ts";
import type { Step } from "../content/steps.ts";
import { walkStory } from "../walk/dead-ends.ts";
import { type Outlook, testsCanHold } from "../walk/outlook.ts";
import { finalOf } from "../world/region.ts";
import { allTests, flagsIn, flagsSetIn } from "./mentions.ts";

export function hasStory(content: Content): boolean {
  return scriptsOf(content).length > 0 || allTests(content).length > 0;
}

export function storyProblems(content: Content, outlook: Outlook): ContentProblem[] {
  const unset = unsetFlags(content);
  // A misspelt flag is the cause of all that it keeps from happening.
  return unset.length > 0
    ? unset
    : [...unreachedScenes(content, outlook), ...hopelessTests(content, outlook)];
}

function unsetFlags(content: Content): ContentProblem[] {
  const known = flagsSetIn(content);
  return allTests(content).flatMap(({ tests, path }) =>
    [...new Set(flagsIn(tests))]
      .filter((name) => !known.has(toId(name)))
      .map((name) => {
        const guess = closest(name, known);
        const advice = guess ? `Did you mean "${guess}"?` : `Write {set: ${name}} in a scene.`;
        return contentWarning([...path, "if"], `The flag "${name}" is tested here, and never set. ${advice}`);
      }),
  );
}

/** Only the outermost are named. */
function unreachedScenes(content: Content, { reached }: Outlook): ContentProblem[] {
  const within = (steps: readonly Step[], path: Path): ContentProblem[] =>
    steps.flatMap((step, index) =>
      branchesOf(step).flatMap((branch) => {
        const [inner, at] = [branchOf(step, branch), [...path, index, ...pathOfBranch(branch)]];
        if (inner.length === 0 || reached.has(inner)) return within(inner, at);
        return contentWarning(at, "These steps cannot be reached, whatever the player does.");
      }),
    );
  return scriptsOf(content).flatMap(({ script, steps, path }) => {
    if (steps.length === 0 || reached.has(steps)) return within(steps, path);
    const isUnused =
      script.kind === "scene" && !allSteps(content).some(({ step }) => step.play === script.id);
    const why = isUnused ? `No step has {play: ${script.id}}.` : "What it needs never comes about.";
    return contentWarning(path, `The scene of ${titleOfScript(script, content)} cannot be reached. ${why}`);
  });
}

/** Those of scenes and people have been reported with their steps. */
function hopelessTests(content: Content, outlook: Outlook): ContentProblem[] {
  return allTests(content)
    .filter(
      ({ tests, path, isInScene }) => !isInScene && path[0] !== "people" && !testsCanHold(tests, outlook),
    )
    .map(({ path }) => contentWarning([...path, "if"], "This test never holds, whatever the player does."));
}

export function endingProblems(content: Content): ContentProblem[] {
  const final = finalOf(content);
  const ending = allSteps(content).find(({ step }) => step.end !== undefined);
  const goal =
    final === undefined ? ending?.path : ["trainers", content.trainers.findIndex(({ id }) => id === final)];
  if (goal === undefined) return [];
  const { isCutShort, canBeWon, deadEnds, doubts } = walkStory(content);
  if (!canBeWon)
    return [
      contentError(goal, "The game cannot be won: the story never leads here, nor to any other ending."),
    ];
  const problems = [
    ...deadEnds.map(({ path, words }) =>
      contentError(
        path,
        `${words} can leave the game unwinnable. Let the player try again, or lead on to an "end".`,
      ),
    ),
    ...doubts.map((path) =>
      contentWarning(
        path,
        "Could not decide whether the game can always be won, since it hangs on this. The check does not follow the party, the dex, or where the player stands. Play it through.",
      ),
    ),
    ...(isCutShort
      ? [
          contentWarning(
            goal,
            "Could not decide whether the game can always be won: the story can take too many courses to try them all.",
          ),
        ]
      : []),
  ];
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}
