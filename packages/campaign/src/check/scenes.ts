/** Steps that cannot mean what their author meant. */
import { inEach, under } from "@turnlog/battle-content";
import { type ContentProblem, contentError, contentWarning, entry, listWords } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import {
  allSteps,
  branchesOf,
  branchOf,
  deedsOf,
  findScript,
  keyOfScript,
  type Script,
  scriptsOf,
  stepsIn,
  titleOfScript,
  type Written,
} from "../content/scripts.ts";
import { KEYS_BESIDE, SCENE_DEPTH, SCENE_STEPS, type Step } from "../content/steps.ts";

export function sceneProblems(content: Content): ContentProblem[] {
  return [
    ...allSteps(content).flatMap(({ step, path }) =>
      under(path, [...shapeProblems(step), ...deedProblems(step, content)]),
    ),
    ...extentProblems(content),
  ];
}

function quoted(keys: readonly string[], conjunction: "and" | "or"): string {
  return listWords(
    keys.map((key) => `"${key}"`),
    conjunction,
  );
}

function shapeProblems(step: Step): ContentProblem[] {
  const deeds = deedsOf(step);
  const [deed] = deeds;
  if (deeds.length > 1)
    return [
      contentError(
        [],
        `A step does one thing, and this has ${quoted(deeds, "and")}. Start each with its own "-".`,
      ),
    ];
  const strays = Object.entries(KEYS_BESIDE).filter(
    ([key, owners]) => key in step && !owners.some((owner) => owner === deed),
  );
  if (strays.length > 0)
    return strays.map(([key, owners]) =>
      contentError(
        [key],
        `"${key}" belongs in the same step as ${quoted(owners, "or")}, with no "-" before it.`,
      ),
    );
  const branch = (["then", "else"] as const).find((key) => step[key]);
  if (branch && !step.if)
    return [
      contentError([branch], `"${branch}" belongs in the same step as an "if", with no "-" before it.`),
    ];
  if (deed && step.then)
    return [
      contentError(
        ["then"],
        `This step has both "${deed}" and "then". Put the "${deed}" among the steps of "then".`,
      ),
    ];
  if (deed === "ask" && !step.answers)
    return [contentError([], 'This "ask" needs "answers", as in answers: {Yes: [{set: agreed}], No: []}.')];
  return deed || branch
    ? []
    : [contentError([], 'This step does nothing. After an "if", write its steps under "then".')];
}

function deedProblems({ give, take, battle, shop, caught, fled }: Step, content: Content): ContentProblem[] {
  const isWild = battle?.trainer === undefined || entry(content.trainers, battle.trainer).wild;
  const faults: [isFaulty: unknown, key: string, message: string][] = [
    [
      give && !(give.item ?? give.money ?? give.species),
      "give",
      'It needs an "item", "money" or a "species".',
    ],
    [give?.species && !give.level, "give", 'A creature needs a "level".'],
    [
      take && !(take.item ?? take.money ?? take.species),
      "take",
      'It needs an "item", "money" or a "species".',
    ],
    [
      battle && !battle.trainer === !battle.species,
      "battle",
      'It needs either a "trainer", or a "species" and a "level".',
    ],
    [battle?.species && !battle.level, "battle", 'A wild creature needs a "level".'],
    [caught && !isWild, "caught", "A trainer's creatures cannot be caught."],
    [fled && !isWild, "fled", "Nobody can flee from a trainer."],
  ];
  return [
    ...faults.flatMap(([isFaulty, key, message]) =>
      isFaulty ? contentError([key], `This "${key}" cannot be played. ${message}`) : [],
    ),
    ...inEach("shop", shop, (item) => priceProblems(item, content)),
  ];
}

export function priceProblems(item: string, content: Content): ContentProblem[] {
  const hasPrice = entry(content.items, item).price !== undefined;
  return hasPrice ? [] : [contentError([], `"${item}" cannot be sold, since it has no "price".`)];
}

/** The scenes that a step may start. */
function calledBy({ play, go, battle }: Step, content: Content): Written[] {
  const scripts: Script[] = [
    { kind: "scene", id: play ?? "" },
    { kind: "arrival", id: go ?? "" },
    { kind: "challenge", id: battle?.trainer ?? "" },
    { kind: "beaten", id: battle?.trainer ?? "" },
  ];
  return scripts.flatMap((script) => findScript(script, content) ?? []);
}

function extentProblems(content: Content): ContentProblem[] {
  const known = new Map<string, number>();
  const mostIn = (steps: readonly Step[], depth: number): number =>
    steps.reduce((sum, step) => {
      const called =
        depth < SCENE_DEPTH ? calledBy(step, content).map((each) => mostOf(each, depth + 1)) : [];
      const branches = branchesOf(step).map((branch) => mostIn(branchOf(step, branch), depth));
      return called.reduce((total, each) => total + each, sum + 1 + Math.max(0, ...branches));
    }, 0);
  const mostOf = ({ script, steps }: Written, depth: number): number => {
    const key = `${depth} ${keyOfScript(script)}`;
    const most = known.get(key) ?? mostIn(steps, depth);
    known.set(key, most);
    return most;
  };
  return scriptsOf(content).flatMap((written) => {
    const title = titleOfScript(written.script, content);
    if (mostOf(written, 1) > SCENE_STEPS) {
      const message = `The scene of ${title} can take over ${SCENE_STEPS} steps with those that it plays, and would be cut off. Split it.`;
      return contentError(written.path, message);
    }
    const message = `${title} plays itself. Scenes have no loops: past a depth of ${SCENE_DEPTH}, one is left out.`;
    return playsItself(written, content) ? contentWarning(written.path, message) : [];
  });
}

function playsItself(written: Written, content: Content): boolean {
  const playedBy = (each: Written): Written[] =>
    stepsIn(each).flatMap(({ step }) => (step.play ? calledBy(step, content) : []));
  const played = new Set(written.script.kind === "scene" ? playedBy(written) : []);
  for (const each of played) for (const next of playedBy(each)) played.add(next);
  return played.has(written);
}
