/** Plays one scenario in both engines, step by step, until they differ. */

import type { Rulebook } from "@turnlog/battle";
import { creatureAt } from "@turnlog/battle";
import { SIDES, sameJson } from "@turnlog/core";
import type { Adjustment } from "./adjustments.ts";
import { scenarioOf } from "./example.ts";
import { KNOWN, type KnownDifference } from "./known.ts";
import { Peer } from "./peer.ts";
import { factsOf, play, type Step } from "./play.ts";
import { RiggedDice } from "./rigged-dice.ts";
import type { Scenario } from "./scenarios.ts";
import { differencesBetween, snapshotOf } from "./snapshot.ts";

export interface Difference {
  readonly seed: string;
  readonly facts: readonly string[];
  /** The step at which they differ, as each engine tells it. */
  readonly account: string;
  /** The known difference that accounts for it in full. */
  readonly known?: string;
}

export interface Comparison {
  readonly steps: number;
  /** It was cut short by a tie in Speed. */
  readonly tied: boolean;
  readonly difference: Difference | undefined;
}

export function compare(scenario: Scenario, rules: Rulebook): Comparison {
  const plain = compareWith(scenario, rules);
  if (!plain.difference) return plain;
  const known = KNOWN.find(({ adjustment }) => !compareWith(scenario, rules, adjustment).difference);
  return known ? { ...plain, difference: { ...plain.difference, known: known.reason } } : plain;
}

/** What is amiss with a known difference's example. There is nothing if it ends with just the facts that it states. */
export function checkExample(known: KnownDifference, rules: Rulebook): string | undefined {
  const { reason, turns, facts } = known;
  const { steps, difference } = compare(scenarioOf(reason, known), rules);
  if (difference?.known === reason && steps === turns.length + 1 && sameJson(difference.facts, facts))
    return undefined;
  return difference
    ? `${describeDifference(difference)}It should differ only after turn ${turns.length}, in ${facts.join("; ")}.`
    : `"${reason}" no longer occurs. Take it out of known.ts and the manual.`;
}

export function describeDifference({ seed, facts, account, known }: Difference): string {
  return [`"${seed}" differs${known ? " in a known way" : ""}:`, ...facts, account, ""].join("\n");
}

function compareWith(scenario: Scenario, rules: Rulebook, adjustment?: Adjustment): Comparison {
  const dice = new RiggedDice();
  let peer: Peer | undefined;
  let steps = 0;
  for (const step of play(scenario, rules)) {
    const logged = peer?.battle.log.length ?? 0;
    dice.fraction = step.fraction;
    peer ??= new Peer(scenario, rules, dice, adjustment);
    steps++;
    const facts =
      refusalOf(step, peer) ??
      differencesBetween(snapshotOf(factsOf(step.battle, rules)), snapshotOf(peer.facts()));
    if (facts.length > 0) {
      const account = accountOf(step, peer.battle.log.slice(logged));
      return { steps, tied: false, difference: { seed: scenario.seed, facts, account } };
    }
  }
  return { steps, tied: steps <= scenario.steps && !peer?.battle.ended, difference: undefined };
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
