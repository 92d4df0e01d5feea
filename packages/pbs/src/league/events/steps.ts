/** Reading and rewriting the steps that events have become. */
import { branchesOf, branchOf, type Step } from "@turnlog/campaign";

/** At any depth, each before those that it holds. */
export function everyStep(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [
    step,
    ...branchesOf(step).flatMap((branch) => everyStep(branchOf(step, branch))),
  ]);
}

export function withBranches(step: Step, change: (steps: readonly Step[]) => Step[]): Step {
  const branches = branchesOf(step).flatMap((key) =>
    typeof key === "string" ? [[key, change(branchOf(step, key))]] : [],
  );
  const answers = step.answers?.map((answer) => ({ ...answer, then: change(answer.then ?? []) }));
  return { ...step, ...Object.fromEntries(branches), ...(answers && { answers }) };
}

/** Each step, from the innermost outwards, is replaced by what `change` makes of it. */
export function rewritten(steps: readonly Step[], change: (step: Step) => Step | readonly Step[]): Step[] {
  return steps.flatMap((step) => change(withBranches(step, (inner) => rewritten(inner, change))));
}

export function isSpeech({ say, tell }: Step): boolean {
  return (say ?? tell) !== undefined;
}

export function flagWrittenBy({ set, add, clear }: Step): string | undefined {
  return (set ?? add)?.name ?? clear;
}

/** Whether anything is different after these steps, or they are only words. */
export function changesAnything(steps: readonly Step[]): boolean {
  return everyStep(steps).some(
    (step) =>
      flagWrittenBy(step) ??
      step.give ??
      step.take ??
      step.battle ??
      step.trade ??
      step.teach ??
      step.shop ??
      step.heal,
  );
}
