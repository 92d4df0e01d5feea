/**
 * The judge of positions, which the bots, the analysis and the arena share. Three small networks weigh the figures of
 * an assessment. Their weights were fitted by self-play, with `npm run fit-judge`: do that again after changing a figure.
 */

import type { Rulebook } from "@turnlog/battle";
import { type Battle, choicesOf, sideOf, switchChoice } from "@turnlog/battle";
import type { Side } from "@turnlog/core";
import { Network, sigmoid, softmax } from "@turnlog/search";
import { Assessment } from "./assessment.ts";
import { moveFeatures, switchFeatures } from "./choice-features.ts";
import { firstAid } from "./first-aid.ts";
import { sideFeatures } from "./position-features.ts";
import weights from "./weights.json" with { type: "json" };

export type Networks = Readonly<Record<"position" | "move" | "switch", Network>>;

/** A move or a switch, as its network sees it. */
export interface Candidate {
  readonly choice: string;
  readonly network: Network;
  readonly features: readonly number[];
}

const FITTED: Networks = {
  position: new Network(weights.position),
  move: new Network(weights.move),
  switch: new Network(weights.switch),
};

/** In self-play both sides see everything. Real players do not, so a lead is less safe than the network has learned. */
const CONFIDENCE = 0.8;

/** Every position that it is asked about must still be open. */
export class Judge {
  readonly #rules: Rulebook;
  readonly #networks: Networks;
  #latest: Assessment | undefined;

  constructor(rules: Rulebook, networks: Networks = FITTED) {
    this.#rules = rules;
    this.#networks = networks;
  }

  winChance(battle: Battle): number {
    return sigmoid(CONFIDENCE * this.logOdds(battle));
  }

  /** The network is asked from both sides, so the two chances add up to 1, and a mirror match is even. */
  logOdds(battle: Battle): number {
    const [forPlayer, forOpponent] = this.featuresOf(battle);
    return this.#networks.position.output(forPlayer) - this.#networks.position.output(forOpponent);
  }

  /** As the player sees it, and as the opponent does. */
  featuresOf(battle: Battle): [number[], number[]] {
    const assessment = this.#assess(battle);
    const [player, opponent] = [assessment.player, assessment.opponent];
    const [ours, theirs] = [sideFeatures(player, assessment), sideFeatures(opponent, assessment)];
    return [ours.concat(theirs), theirs.concat(ours)];
  }

  /** How likely a good player is to make each of the seat's choices, in their order. */
  policy(battle: Battle, seat: Side): number[] {
    const choices = choicesOf(battle, seat, this.#rules);
    if (choices.length < 2) return choices.map(() => 1);
    const side = sideOf(battle, seat);
    const medicine = side.bag.length > 0 ? firstAid(side, choices, this.#rules) : undefined;
    if (medicine !== undefined) return choices.map((choice) => Number(choice === medicine));
    const shares = softmax(this.candidates(battle, seat).map((each) => each.network.output(each.features)));
    while (shares.length < choices.length) shares.push(0);
    return shares;
  }

  /** Its hardest attack, or if it must switch, whoever would hit hardest. */
  hardestHit(battle: Battle, seat: Side): string | undefined {
    const { request, active } = sideOf(battle, seat);
    if (request === null) return undefined;
    const { moves, hardest, team, foe } = sideOf(this.#assess(battle), seat);
    if (request === "action") return moves[hardest]?.choice;
    const bench = team.filter(({ place }) => place !== active);
    return switchChoice(
      bench.reduce((best, each) => (each.wearOn(foe.out) > best.wearOn(foe.out) ? each : best)).place,
    );
  }

  /** The moves and switches, which come first among a seat's choices, in the same order. */
  candidates(battle: Battle, seat: Side): Candidate[] {
    const assessment = this.#assess(battle);
    const standing = sideOf(assessment, seat);
    const { request, limits, active } = standing.side;
    const candidates: Candidate[] = [];
    if (request === "action") {
      for (const [slot, { choice }] of standing.moves.entries())
        candidates.push({
          choice,
          network: this.#networks.move,
          features: moveFeatures(standing, slot, assessment),
        });
    }
    if (request === "action" && limits?.canSwitch === false) return candidates;
    for (const newcomer of standing.team) {
      if (newcomer.place === active) continue;
      const features = switchFeatures(standing, newcomer, assessment);
      candidates.push({ choice: switchChoice(newcomer.place), network: this.#networks.switch, features });
    }
    return candidates;
  }

  /** Both seats and the win chance are usually asked about one after another. */
  #assess(battle: Battle): Assessment {
    if (this.#latest?.battle !== battle) this.#latest = new Assessment(battle, this.#rules);
    return this.#latest;
  }
}
