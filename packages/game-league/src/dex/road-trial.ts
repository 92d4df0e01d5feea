/** Saves that start at a place, a trainer or a scene, with the party that a player might have by then. */
import {
  type Content,
  countIn,
  findScript,
  inputsOf,
  type Script,
  type Trial,
  usualStartOf,
} from "@turnlog/campaign";
import { type DexTrial, nameOf, type TrialOption } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import type { Command } from "../model/commands.ts";
import { trials } from "./trials.ts";

/** One way to start, and the scene that it plays if the packs have it. */
interface Start {
  readonly label: string;
  readonly trial: Trial;
  readonly script: Script;
}

const START_OPTION = "start";

export function placeTrialOf(at: string, content: Content): DexTrial<Command> | undefined {
  const label = "Start here";
  return roadTrialOf(label, [{ label, trial: { at }, script: { kind: "arrival", id: at } }], content);
}

export function trainerTrialOf(id: string, content: Content): DexTrial<Command> | undefined {
  const battle: Start = { label: "The battle", trial: { against: id }, script: { kind: "beaten", id } };
  const scenes = [
    ...sceneStart("The scene before it", { kind: "challenge", id }, content),
    ...sceneStart("The scene after it", { kind: "beaten", id }, content),
  ];
  return roadTrialOf("Challenge", [battle, ...scenes], content);
}

export function sceneTrialOf(script: Script, content: Content): DexTrial<Command> | undefined {
  const label = "Play the scene";
  return roadTrialOf(label, sceneStart(label, script, content), content);
}

function sceneStart(label: string, script: Script, content: Content): Start[] {
  return findScript(script, content)
    ? [{ label, trial: { scene: `${script.kind}:${script.id}` }, script }]
    : [];
}

function roadTrialOf(
  action: string,
  starts: readonly Start[],
  content: Content,
): DexTrial<Command> | undefined {
  const [first] = starts;
  const usual = first && usualStartOf(first.trial, content);
  if (first === undefined || usual === undefined) return undefined;
  const { flags, bag } = usual.progress;
  const inputs = inputsOf(
    starts.map(({ script }) => script),
    content,
  );
  const switches = inputs.map(({ list, id, max }) => ({
    list,
    name: id,
    option: {
      id: `${list} ${id}`,
      label: list === "flags" ? id : `Has ${nameOf(content.items, id)}`,
      max,
      usual: Math.min(max, countIn(list === "flags" ? flags : bag, id)),
    },
  }));
  const choices = starts.map(({ label }) => label);
  const start: TrialOption = { id: START_OPTION, label: "Play", max: starts.length - 1, usual: 0, choices };
  return {
    action,
    usualLevel: usual.usualLevel,
    maxLevel: MAX_LEVEL,
    options: [...(starts.length > 1 ? [start] : []), ...switches.map(({ option }) => option)],
    opening(level, _, settings = {}) {
      const listed = (wanted: "flags" | "items"): string | undefined =>
        switches
          .filter(({ list, option }) => list === wanted && option.id in settings)
          .map(({ name, option }) => `${name}=${settings[option.id]}`)
          .join(",") || undefined;
      const { trial } = starts[settings[START_OPTION] ?? 0] ?? first;
      return trials.opening({ ...trial, level, flags: listed("flags"), items: listed("items") });
    },
  };
}
