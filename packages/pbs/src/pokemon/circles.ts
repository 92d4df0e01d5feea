import type { Field } from "../read/section.ts";
import type { Enrolled } from "./roster.ts";

interface Step {
  readonly target: Enrolled;
  readonly field: Field;
}

/** Walks each family once, and reports every evolution that leads back to a species on the way there. */
export function stepsThatCloseCircles<Each extends Step>(
  steps: ReadonlyMap<Enrolled, readonly Each[]>,
): [Enrolled, Each][] {
  const closing: [Enrolled, Each][] = [];
  const isOnPath = new Map<Enrolled, boolean>();
  // Not by recursion, because a line may be as long as the table.
  const path: { readonly member: Enrolled; readonly left: Each[] }[] = [];
  const enter = (member: Enrolled): void => {
    if (isOnPath.has(member)) return;
    isOnPath.set(member, true);
    path.push({ member, left: (steps.get(member) ?? []).toReversed() });
  };
  for (const start of steps.keys()) {
    enter(start);
    for (let last = path.at(-1); last; last = path.at(-1)) {
      const { member, left } = last;
      const step = left.pop();
      if (step === undefined) {
        isOnPath.set(member, false);
        path.pop();
      } else if (isOnPath.get(step.target)) {
        const into = step.target.section.label;
        member.section.problem(step.field, `evolves into ${into}, which closes a circle. Left that out.`);
        closing.push([member, step]);
      } else {
        enter(step.target);
      }
    }
  }
  return closing;
}
