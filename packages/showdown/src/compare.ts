/** Plays one scenario in both engines, step by step, until they differ. */
import { SIDES } from "@turnlog/core";
import type { Rulebook } from "@turnlog/game-league";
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
}

export interface Comparison {
  readonly steps: number;
  readonly difference: Difference | undefined;
}

export function compare(scenario: Scenario, rules: Rulebook): Comparison {
  const dice = new RiggedDice();
  let peer: Peer | undefined;
  let steps = 0;
  for (const step of play(scenario, rules)) {
    const logged = peer?.battle.log.length ?? 0;
    dice.fraction = step.fraction;
    peer ??= new Peer(scenario.teams, (move) => rules.move(move).data.pp, dice);
    if (step.chosen) peer.play(step.chosen);
    steps++;
    const facts = differencesBetween(snapshotOf(factsOf(step.battle, rules)), snapshotOf(peer.facts()));
    if (facts.length > 0) {
      return {
        steps,
        difference: { seed: scenario.seed, facts, account: accountOf(step, peer.battle.log.slice(logged)) },
      };
    }
  }
  return { steps, difference: undefined };
}

function accountOf({ battle, events }: Step, log: readonly string[]): string {
  const fighters = SIDES.map((seat) => battle[seat].team[battle[seat].active]?.member.build);
  return [
    ...fighters.map((build) => JSON.stringify(build, ["species", "ability", "item", "moves"])),
    ...events.map(({ type, data }) => `${type} ${JSON.stringify(data)}`),
    ...log.filter((line, index) => !/^\|(t:|split|debug|$)/.test(line) && line !== log[index - 1]),
  ].join("\n");
}
