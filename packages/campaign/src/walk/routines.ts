/** A story's steps as ops. What each step means is the scene player's to say, and this follows it. */
import type { Stack } from "@turnlog/battle";
import { entry, type Path, perContent } from "@turnlog/core";
import type { Content, Place, Trainer } from "../content/content.ts";
import {
  branchAfter,
  branchOf,
  deedsOf,
  keyOfScript,
  pathOfBranch,
  type Script,
  scriptsOf,
} from "../content/scripts.ts";
import type { Step } from "../content/steps.ts";
import { MAX_STACK } from "../content/tests.ts";
import { badgeFact, conditionOf, flagFact } from "./conditions.ts";
import {
  add,
  all,
  atLeast,
  fork,
  not,
  type Op,
  type Option,
  type Precondition,
  type Routine,
  STOP,
  set,
  when,
} from "./model.ts";

const RESULTS = { won: "Winning", caught: "A catch in", lost: "Losing", fled: "Fleeing from" } as const;

export function gain({ item, count }: Stack): Op[] {
  return [add(`item ${item}`, count), set(`had ${item}`)];
}

export const routinesOf: (content: Content) => Routines = perContent(
  (content: Content) => new Routines(content),
);

export class Routines {
  readonly #content: Content;
  readonly #routines = new Map<string, Routine>();

  constructor(content: Content) {
    this.#content = content;
    const blank = (): Routine => ({ ops: [] });
    const scripts = scriptsOf(content).map((written) => ({ written, routine: blank() }));
    for (const { written, routine } of scripts) this.#routines.set(keyOfScript(written.script), routine);
    for (const { written, routine } of scripts) routine.ops = this.opsOf(written.steps, written.path);
  }

  find(script: Script): Routine | undefined {
    return this.#routines.get(keyOfScript(script));
  }

  call(script: Script): Op[] {
    const routine = this.find(script);
    return routine ? [{ kind: "call", routine }] : [];
  }

  opsOf(steps: readonly Step[], path: Path): Op[] {
    const ops = steps.flatMap((step, index) => this.#ofStep(step, [...path, index]));
    return steps.length > 0 ? [{ kind: "mark", steps }, ...ops] : [];
  }

  /** All but its scene. */
  entering({ id, finds = [] }: Place): Op {
    return when(not(atLeast(`visited ${id}`)), [set(`visited ${id}`), ...finds.flatMap(gain)]);
  }

  /** The battle itself, after any scene that leads up to it. `step` is the one that starts it, if any does. */
  fight(trainer: Trainer | undefined, path: Path, step: Step = {}): Op {
    const isWild = trainer === undefined || trainer.wild;
    const outcomes = isWild ? (["won", "caught", "lost", "fled"] as const) : (["won", "lost"] as const);
    return fork(
      ...outcomes.map((outcome): Option => {
        const branch = branchAfter(step, outcome);
        const isWin = outcome === "won" || outcome === "caught";
        return {
          ops: [
            ...(trainer && isWin ? [this.#beating(trainer)] : []),
            ...(branch ? this.#branch(step, branch, path) : [STOP]),
          ],
          act: { path, words: `${RESULTS[outcome]} this battle` },
          ...(outcome === "caught" && { doubt: path }),
        };
      }),
    );
  }

  /** A `take`, `trade` or `teach`, once the player has agreed to it. */
  exchanging({ take = {}, trade }: Step): Op[] {
    const held = trade?.get.item;
    return [
      ...(take.item === undefined ? [] : [add(`item ${take.item}`, -(take.count ?? 1))]),
      ...(held === undefined ? [] : gain({ item: held, count: 1 })),
    ];
  }

  failing(step: Step, path: Path): Op[] {
    return [...this.#branch(step, "failed", path), STOP];
  }

  #beating({ id, badge, reward = [] }: Trainer): Op {
    const award =
      badge === undefined
        ? []
        : [when(not(atLeast(badgeFact(badge))), [set(badgeFact(badge)), add("badges", 1)])];
    return when(not(atLeast(`beaten ${id}`)), [
      set(`beaten ${id}`),
      ...award,
      ...reward.flatMap(gain),
      ...this.call({ kind: "beaten", id }),
    ]);
  }

  #branch(step: Step, branch: string | number, path: Path): Op[] {
    return this.opsOf(branchOf(step, branch), [...path, ...pathOfBranch(branch)]);
  }

  #ofStep(step: Step, path: Path): Op[] {
    const ops = this.#ofDeed(step, path);
    return step.if ? [when(conditionOf(step.if, path), ops, this.#branch(step, "else", path))] : ops;
  }

  #ofDeed(step: Step, path: Path): Op[] {
    const [deed] = deedsOf(step);
    const { set: flag, clear = "", add: counter, give = {}, battle = {}, go = "" } = step;
    switch (deed) {
      case undefined:
        return this.#branch(step, "then", path);
      case "ask":
        return [this.#asking(step, path)];
      case "set":
        return [set(flagFact(flag?.name ?? ""), flag?.to)];
      case "clear":
        return [set(flagFact(clear), 0)];
      case "add":
        return [add(flagFact(counter?.name ?? ""), counter?.by ?? 1)];
      case "give":
        if (give.item === undefined) return [];
        return gain({ item: give.item, count: give.species ? 1 : (give.count ?? 1) });
      case "take":
      case "trade":
      case "teach":
        return [this.#offering(step, path)];
      case "shop":
        return (step.shop ?? []).map((item) =>
          fork({ ops: [] }, ...[1, MAX_STACK].map((count) => ({ ops: gain({ item, count }) }))),
        );
      case "battle": {
        if (battle.trainer === undefined) return battle.species ? [this.fight(undefined, path, step)] : [];
        const trainer = entry(this.#content.trainers, battle.trainer);
        return [...this.call({ kind: "challenge", id: trainer.id }), this.fight(trainer, path, step)];
      }
      case "go":
        return [
          set("away"),
          this.entering(entry(this.#content.places, go)),
          ...this.call({ kind: "arrival", id: go }),
        ];
      case "play":
        return this.call({ kind: "scene", id: step.play ?? "" });
      case "stop":
        return step.stop ? [STOP] : [];
      case "end":
        return [set("won"), STOP];
      default:
        return [];
    }
  }

  /** An answer that is not on offer is a path that no play takes, which is a fork with no options. */
  #asking(step: Step, path: Path): Op {
    const offers = (step.answers ?? []).map(({ answer, if: tests }, index) => {
      const at = [...path, "answers", index];
      const condition = conditionOf(tests, at);
      const ops = this.#branch(step, index, path);
      const option = {
        ops: tests ? [when(condition, ops, [fork()])] : ops,
        act: { path: at, words: `The answer "${answer}"` },
      };
      return { condition, option };
    });
    const noneIsOffered = all(...offers.map(({ condition }) => not(condition)));
    const asked = fork(...offers.map(({ option }) => option));
    return step.answers?.some((answer) => answer.if === undefined) ? asked : when(noneIsOffered, [], [asked]);
  }

  #offering(step: Step, path: Path): Op {
    const { item, count = 1, money, species } = step.take ?? {};
    const needs: Precondition[] = [
      ...(item === undefined ? [] : [atLeast(`item ${item}`, count)]),
      ...(money === undefined ? [] : [{ kind: "money", least: money } as const]),
    ];
    const [done, failed] = [this.exchanging(step), this.failing(step, path)];
    if (step.take && species === undefined) return when(all(...needs), done, failed);
    const picked = fork({ ops: done, doubt: path }, { ops: failed, act: { path, words: "Declining this" } });
    return when(all(...needs), [picked], failed);
  }
}
