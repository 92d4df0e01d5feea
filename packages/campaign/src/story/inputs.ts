/** What the course of a scene hangs on, among the things that a trial can set. */
import { toId } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { findScript, type Script, stepsIn } from "../content/scripts.ts";
import type { Step } from "../content/steps.ts";
import { MAX_COUNTER, MAX_STACK, type Test } from "../content/tests.ts";
import { countersIn } from "../content/texts.ts";

export interface SceneInput {
  readonly list: "flags" | "items";
  readonly id: string;
  /** It is 1 where the scenes ask only whether there is any. */
  readonly max: number;
}

/** Of these scenes, and of the shared ones that they play. Each comes once, where it is first met. */
export function inputsOf(scripts: readonly Script[], content: Content): SceneInput[] {
  const played = new Set(scripts.flatMap((script) => findScript(script, content) ?? []));
  const inputs = new Map<string, SceneInput>();
  // A set that grows is read to its end.
  for (const written of played) {
    for (const { step } of stepsIn(written)) {
      const shared = step.play && findScript({ kind: "scene", id: step.play }, content);
      if (shared) played.add(shared);
      for (const input of inputsOfStep(step)) {
        const key = `${input.list} ${input.id}`;
        if (input.max > (inputs.get(key)?.max ?? 0)) inputs.set(key, input);
      }
    }
  }
  return [...inputs.values()];
}

const flagInput = (name: string, max: number): SceneInput => ({ list: "flags", id: toId(name), max });
const itemInput = (id: string, count = 1): SceneInput => ({
  list: "items",
  id,
  max: count > 1 ? MAX_STACK : 1,
});

function inputsOfStep({ if: tests, answers = [], take, say, tell, ask }: Step): SceneInput[] {
  return [
    ...[tests, ...answers.map((answer) => answer.if)].flatMap(inputsOfTests),
    ...(take?.item === undefined ? [] : [itemInput(take.item, take.count)]),
    ...countersIn(say ?? tell ?? ask ?? "").map((name) => flagInput(name, MAX_COUNTER)),
  ];
}

function inputsOfTests(tests: readonly Test[] = []): SceneInput[] {
  return tests.flatMap(({ flag = [], counter = [], has = [], not }) => [
    ...flag.map((name) => flagInput(name, 1)),
    ...counter.map(({ name }) => flagInput(name, MAX_COUNTER)),
    ...has.map(({ item, count }) => itemInput(item, count)),
    ...inputsOfTests(not),
  ]);
}
