/** Plays one scenario in both engines, step by step, until they differ. */

import type { Rulebook } from "@turnlog/battle";
import { creatureAt } from "@turnlog/battle";
import { SIDES } from "@turnlog/core";
import { Peer } from "./peer.ts";
import { factsOf, play, type Step } from "./play.ts";
import { RiggedDice } from "./rigged-dice.ts";
import type { Scenario } from "./scenarios.ts";
import { differencesBetween, snapshotOf } from "./snapshot.ts";

export interface Difference {
  readonly scenario: Scenario;
  readonly facts: readonly string[];
  /** The step at which they differ, as each engine tells it. */
  readonly account: string;
}

export interface Comparison {
  readonly steps: number;
  readonly difference: Difference | undefined;
}

export function describeDifference({ scenario, facts, account }: Difference): string {
  return [`"${scenario.seed}" differs:`, ...facts, account, ""].join("\n");
}

export function compare(scenario: Scenario, rules: Rulebook): Comparison {
  const dice = new RiggedDice();
  let peer: Peer | undefined;
  let steps = 0;
  for (const step of play(scenario, rules)) {
    const logged = peer?.battle.log.length ?? 0;
    dice.fraction = step.fraction;
    peer ??= new Peer(scenario, rules, dice);
    steps++;
    const facts =
      refusalOf(step, peer) ??
      differencesBetween(snapshotOf(factsOf(step.battle, rules)), snapshotOf(peer.facts()));
    if (facts.length > 0) {
      const account = accountOf(step, peer.battle.log.slice(logged));
      return { steps, difference: { scenario, facts, account } };
    }
  }
  return { steps, difference: undefined };
}

/** Plays the step in Showdown, which may find a choice illegal that League offered. */
function refusalOf({ chosen }: Step, peer: Peer): string[] | undefined {
  try {
    if (chosen) peer.play(chosen);
    return undefined;
  } catch (error) {
    return [`Showdown refuses ${JSON.stringify(chosen)}: ${String(error)}`];
  }
}

function accountOf({ battle, events }: Step, log: readonly string[]): string {
  const fighters = SIDES.flatMap((seat) =>
    battle[seat].actives.map((_, position) => creatureAt(battle[seat], position).member.build),
  );
  return [
    ...fighters.map((build) => JSON.stringify(build, ["species", "ability", "item", "moves"])),
    ...events.map(({ type, data }) => `${type} ${JSON.stringify(data)}`),
    ...log.filter((line, index) => !/^\|(t:|split|debug|$)/.test(line) && line !== log[index - 1]),
  ].join("\n");
}
