/** Where a campaign has tests, flags and texts. */
import { type Path, perContent, toId } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { allSteps } from "../content/scripts.ts";
import type { Test } from "../content/tests.ts";

interface Tested {
  readonly tests: readonly Test[];
  /** Of whatever has them as its `if`. */
  readonly path: Path;
  readonly isInScene: boolean;
}

type Owners = readonly { readonly if?: Test[] }[] | undefined;

export const allTests: (content: Content) => readonly Tested[] = perContent((content: Content) => {
  const among = (owners: Owners, path: Path, isInScene = false): Tested[] =>
    (owners ?? []).flatMap((owner, index) =>
      owner.if ? { tests: owner.if, path: [...path, index], isInScene } : [],
    );
  return [
    ...(["people", "trainers", "quests"] as const).flatMap((table) => among(content[table], [table])),
    ...content.places.flatMap((place, index) =>
      (["ways", "wild", "stock"] as const).flatMap((key) => among(place[key], ["places", index, key])),
    ),
    ...allSteps(content).flatMap(({ step, path }) => [
      ...(step.if ? [{ tests: step.if, path, isInScene: true }] : []),
      ...among(step.answers, [...path, "answers"], true),
    ]),
  ];
});

/** As they are written. */
export function flagsIn(tests: readonly Test[]): string[] {
  return tests.flatMap(({ flag = [], counter = [], not = [] }) => [
    ...flag,
    ...counter.map(({ name }) => name),
    ...flagsIn(not),
  ]);
}

/** As they are stored. */
export function flagsSetIn(content: Content): Set<string> {
  return new Set(
    allSteps(content)
      .flatMap(({ step: { set, add } }) => (set ?? add)?.name ?? [])
      .map(toId),
  );
}
