/** Takes out of an imported story what can never happen in it, and folds what is nested too deep to read. */
import {
  branchesOf,
  branchOf,
  type Content,
  flagsIn,
  outlookOf,
  type Step,
  type Test,
  testsCanHold,
} from "@turnlog/campaign";
import type { Ids } from "../../pokemon/ids.ts";
import { branching, logicOf, settled, testsOf } from "../events/logic.ts";
import { everyStep, flagWrittenBy, rewritten, withBranches } from "../events/steps.ts";

export type Story = Required<Pick<Content, "places" | "trainers" | "people" | "scenes">> & {
  readonly onStart: Step[];
};

const MOST_ROUNDS = 12;
/** A pack's values nest 32 deep, and a branch takes up to three of those. */
const DEEPEST = 6;

function withScenes(story: Story, change: (steps: readonly Step[]) => Step[]): Story {
  const unlessEmpty = (steps: readonly Step[] = []): Step[] | undefined => {
    const changed = change(steps);
    return changed.length > 0 ? changed : undefined;
  };
  return {
    onStart: change(story.onStart),
    places: story.places.map((place) => ({ ...place, on_arriving: unlessEmpty(place.on_arriving) })),
    trainers: story.trainers.map((each) => ({
      ...each,
      on_challenge: unlessEmpty(each.on_challenge),
      on_beaten: unlessEmpty(each.on_beaten),
    })),
    people: story.people
      .map((person) => ({ ...person, scene: change(person.scene) }))
      .filter(({ scene }) => scene.length > 0),
    scenes: story.scenes
      .map((scene) => ({ ...scene, steps: change(scene.steps) }))
      .filter(({ steps }) => steps.length > 0),
  };
}

export function stepsIn(story: Story): Step[] {
  const all: Step[][] = [];
  withScenes(story, (steps) => {
    all.push(everyStep(steps));
    return [];
  });
  return all.flat();
}

/** `asContent` puts the story with the rest of the game. `isKept` is for flags that stay even if nothing tests them. */
export function tidied(
  story: Story,
  asContent: (story: Story) => Content,
  isKept: (flag: string) => boolean,
): Story {
  let tidy = story;
  for (let [round, before] = [0, ""]; round < MOST_ROUNDS && before !== JSON.stringify(tidy); round++) {
    before = JSON.stringify(tidy);
    tidy = withoutIdleFlags(withoutUnreached(tidy, asContent), isKept);
  }
  return tidy;
}

function withoutUnreached(story: Story, asContent: (story: Story) => Content): Story {
  const outlook = outlookOf(asContent(story));
  const reached = (steps: readonly Step[]): Step[] =>
    outlook.reached.has(steps) ? steps.map((step) => withBranches(step, reached)) : [];
  const trainers = story.trainers.map((each) => ({
    ...each,
    if: each.if && testsCanHold(each.if, outlook) ? each.if : undefined,
  }));
  return withScenes({ ...story, trainers }, reached);
}

function withoutIdleFlags(story: Story, isKept: (flag: string) => boolean): Story {
  const steps = stepsIn(story);
  const raised = new Set(steps.flatMap(({ set, add }) => (set ?? add)?.name ?? []));
  const tested = new Set(
    [...steps, ...story.people, ...story.trainers].flatMap((owner) => flagsIn(owner.if ?? [])),
  );
  const played = new Set(story.scenes.map(({ id }) => id));
  const known = (tests: readonly Test[] | undefined): ReturnType<typeof settled> =>
    settled(logicOf(tests), (name) => (raised.has(name) ? undefined : 0));
  const people = story.people
    .filter((each) => known(each.if) !== false)
    .map((each) => ({ ...each, if: testsOf(known(each.if)) }));
  const trainers = story.trainers.map((each) => ({ ...each, if: testsOf(known(each.if)) }));
  return withScenes({ ...story, people, trainers }, (scene) =>
    withoutLastStop(
      rewritten(withValuesKnown(scene), (step) => {
        const flag = flagWrittenBy(step);
        const isIdle = flag !== undefined && !(raised.has(flag) && (tested.has(flag) || isKept(flag)));
        if (isIdle || (step.play !== undefined && !played.has(step.play))) return [];
        if (step.battle) return withoutEmptyResults(step);
        return step.if ? branching(known(step.if), step.then ?? [], step.else) : step;
      }),
    ),
  );
}

/** A test of a flag that has just been set is no test. */
function withValuesKnown(steps: readonly Step[]): Step[] {
  const values = new Map<string, number>();
  return steps.flatMap((step) => {
    const inner = withBranches(step, withValuesKnown);
    const kept = step.if
      ? branching(
          settled(logicOf(step.if), (name) => values.get(name)),
          inner.then ?? [],
          inner.else,
        )
      : [inner];
    for (const each of everyStep([step])) values.delete(flagWrittenBy(each) ?? "");
    if (everyStep([step]).some(({ play }) => play)) values.clear();
    if (step.set) values.set(step.set.name, step.set.to ?? 1);
    return kept;
  });
}

function withoutLastStop(steps: readonly Step[]): Step[] {
  const last = steps.at(-1);
  if (last === undefined) return [];
  return [...steps.slice(0, -1), ...(last.stop ? [] : [withBranches(last, withoutLastStop)])];
}

/** An empty `fled` stays, since it lets the scene go on. */
function withoutEmptyResults({ won, caught, ...step }: Step): Step {
  return {
    ...step,
    ...(won?.length && { won }),
    ...((caught?.length || (caught && won?.length)) && { caught }),
  };
}

export function folded(story: Story, ids: Ids): Story {
  const parts: Story["scenes"] = [];
  const within = (steps: readonly Step[], depth: number): Step[] => {
    const isNested = steps.some((step) =>
      branchesOf(step).some((branch) => branchOf(step, branch).length > 0),
    );
    if (depth < DEEPEST || !isNested)
      return steps.map((step) => withBranches(step, (inner) => within(inner, depth + 1)));
    const id = ids.take("continued");
    parts.push({ id, name: id, steps: within(steps, 0) });
    return [{ play: id }];
  };
  const shallow = withScenes(story, (steps) => within(steps, 0));
  return { ...shallow, scenes: [...shallow.scenes, ...parts] };
}
