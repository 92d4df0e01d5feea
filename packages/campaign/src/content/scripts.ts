/** Finding the scenes that content holds, and the steps in them. */
import { findEntry, type Path, perContent } from "@turnlog/core";
import type { Content } from "./content.ts";
import { BRANCHES, type Branch, type Deed, deedFields, type Step } from "./steps.ts";

export const SCRIPT_KINDS = [
  "person",
  "scene",
  "arrival",
  "challenge",
  "beaten",
  "item",
  "start",
  "victory",
] as const;

/** A scene, by what it belongs to. The last two kinds belong to the campaign, and have an empty id. */
export interface Script {
  readonly kind: (typeof SCRIPT_KINDS)[number];
  readonly id: string;
}

export const START: Script = { kind: "start", id: "" };
export const VICTORY: Script = { kind: "victory", id: "" };

/** From a step into one of its branches, or into the answer with this index. */
interface Turn {
  readonly step: number;
  readonly branch: string | number;
}

/** A list of steps somewhere in a scene, and one step in it. */
interface Position extends Script {
  readonly turns: readonly Turn[];
  readonly step: number;
}

export interface Written {
  readonly script: Script;
  readonly steps: readonly Step[];
  readonly path: Path;
}

export const scriptsOf: (content: Content) => readonly Written[] = perContent((content: Content) => {
  const inTable = <Key extends string>(
    kind: Script["kind"],
    table: keyof Content,
    entries: readonly ({ readonly id: string } & Partial<Record<NoInfer<Key>, Step[]>>)[] | undefined,
    key: Key,
  ): Written[] =>
    (entries ?? []).flatMap((owner, index) => {
      const steps: Step[] | undefined = owner[key];
      return steps ? { script: { kind, id: owner.id }, steps, path: [table, index, key] } : [];
    });
  const inCampaign = (script: Script, key: "on_start" | "on_victory"): Written[] => {
    const steps = content.campaign[key];
    return steps ? [{ script, steps, path: ["campaign", key] }] : [];
  };
  return [
    ...inCampaign(START, "on_start"),
    ...inTable("person", "people", content.people, "scene"),
    ...inTable("scene", "scenes", content.scenes, "steps"),
    ...inTable("arrival", "places", content.places, "on_arriving"),
    ...inTable("challenge", "trainers", content.trainers, "on_challenge"),
    ...inTable("beaten", "trainers", content.trainers, "on_beaten"),
    ...inTable("item", "items", content.items, "on_use"),
    ...inCampaign(VICTORY, "on_victory"),
  ];
});

export function keyOfScript({ kind, id }: Script): string {
  return `${kind} ${id}`;
}

const scriptsByKey = perContent(
  (content: Content) => new Map(scriptsOf(content).map((each) => [keyOfScript(each.script), each])),
);

export function findScript(script: Script, content: Content): Written | undefined {
  return scriptsByKey(content).get(keyOfScript(script));
}

function isBranch(key: string): key is Branch {
  return Object.hasOwn(BRANCHES, key);
}

export function branchOf(step: Step | undefined, branch: string | number): readonly Step[] {
  if (typeof branch === "number") return step?.answers?.[branch]?.then ?? [];
  return (isBranch(branch) && step?.[branch]) || [];
}

export function pathOfBranch(branch: string | number): Path {
  return typeof branch === "number" ? ["answers", branch, "then"] : [branch];
}

export function branchesOf(step: Step): (Branch | number)[] {
  return [...Object.keys(step).filter(isBranch), ...(step.answers ?? []).keys()];
}

/** The whole list that the position is in. */
export function stepsAround(position: Position, content: Content): readonly Step[] {
  const outermost = findScript(position, content)?.steps ?? [];
  return position.turns.reduce((steps, { step, branch }) => branchOf(steps[step], branch), outermost);
}

export function stepAt(position: Position | undefined, content: Content): Step | undefined {
  return position && stepsAround(position, content)[position.step];
}

/** In the order of the vocabulary. A sound step has at most one. */
export function deedsOf(step: Step): Deed[] {
  const isDeed = (key: string): key is Deed => Object.hasOwn(step, key);
  return Object.keys(deedFields).filter(isDeed);
}

export interface WrittenStep {
  readonly script: Script;
  readonly step: Step;
  readonly path: Path;
}

/** At any depth, each before those that it holds. */
export function stepsIn({ script, steps, path }: Written): WrittenStep[] {
  return steps.flatMap((step, index) => [
    { script, step, path: [...path, index] },
    ...branchesOf(step).flatMap((branch) =>
      stepsIn({ script, steps: branchOf(step, branch), path: [...path, index, ...pathOfBranch(branch)] }),
    ),
  ]);
}

export const allSteps: (content: Content) => readonly WrittenStep[] = perContent((content: Content) =>
  scriptsOf(content).flatMap(stepsIn),
);

/** Where a scene goes after a battle. With nothing, it ends there. */
export function branchAfter(step: Step, outcome: "won" | "caught" | "lost" | "fled"): Branch | undefined {
  if (step[outcome]) return outcome;
  return outcome === "won" || outcome === "caught" ? "won" : undefined;
}

/** What messages call it. */
export function titleOfScript({ kind, id }: Script, content: Content): string {
  const tables = {
    person: content.people,
    scene: content.scenes,
    arrival: content.places,
    challenge: content.trainers,
    beaten: content.trainers,
    item: content.items,
  };
  if (kind === "start" || kind === "victory") return `the ${kind}`;
  return findEntry<{ id: string; name: string }>(tables[kind] ?? [], id)?.name ?? id;
}
