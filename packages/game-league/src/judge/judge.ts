/**
 * The judge of positions, which the bots, the analysis and the arena share. Three small networks weigh the figures of
 * an assessment. Their weights were fitted by self-play, with `npm run fit-judge`: do that again after changing a figure.
 */

import {
  activeAt,
  type Battle,
  choicesOf,
  FIRST_PAIR,
  isInPreview,
  moveChoice,
  type Pairing,
  parseChoice,
  parseMoveChoice,
  type Rulebook,
  sideOf,
  switchChoice,
} from "@turnlog/battle";
import { otherSide, type Side } from "@turnlog/core";
import { Network, sigmoid, softmax } from "@turnlog/search";
import { Assessment, type SideAssessment } from "./assessment.ts";
import { moveFeatures, switchFeatures } from "./choice-features.ts";
import { firstAid } from "./first-aid.ts";
import { pairingsIn, pairingsOf } from "./pairings.ts";
import { sideFeatures } from "./position-features.ts";
import weights from "./weights.json" with { type: "json" };

export type Networks = Readonly<Record<"position" | "move" | "switch", Network>>;

/** A move or a switch, as its network sees it. */
export interface ChoiceFeatures {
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

/**
 * The networks know single battles with no gimmick. These are added to their log odds for a choice, so that playouts
 * try the rest about as often as people do, and search then finds out what each is worth.
 */
const LEANING = { mega: 2, terastallize: -1.5, atAlly: -4, forAlly: -1, secondTarget: 3, pick: 4 };

/** Every position that it is asked about must still be open. */
export class Judge {
  readonly #rules: Rulebook;
  readonly #networks: Networks;
  #battle: Battle | undefined;
  #assessments: (Assessment | undefined)[] = [];

  constructor(rules: Rulebook, networks: Networks = FITTED) {
    this.#rules = rules;
    this.#networks = networks;
  }

  winChance(battle: Battle): number {
    return sigmoid(CONFIDENCE * this.logOdds(battle));
  }

  /** The network is asked from both sides, so the two chances add up to 1, and a mirror match is even. */
  logOdds(battle: Battle): number {
    const pairings = pairingsIn(battle);
    let sum = 0;
    for (const pairing of pairings) {
      const [forPlayer, forOpponent] = this.featuresOf(battle, pairing);
      sum += this.#networks.position.output(forPlayer) - this.#networks.position.output(forOpponent);
    }
    return sum / pairings.length;
  }

  /** As the player sees it, and as the opponent does. */
  featuresOf(battle: Battle, pairing = FIRST_PAIR): [number[], number[]] {
    const assessment = this.#assess(battle, pairing);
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
    const shares = softmax(
      battle.format === null && activeAt(side).request !== "revival"
        ? this.candidates(battle, seat).map((each) => each.network.output(each.features))
        : this.#scores(battle, seat, choices),
    );
    while (shares.length < choices.length) shares.push(0);
    return shares;
  }

  /** Of the moves, switches and picks, which come first among the choices. Each is weighed against each foe in turn. */
  #scores(battle: Battle, seat: Side, choices: readonly string[]): number[] {
    const pairings = pairingsOf(battle, seat);
    const sides = pairings.map((pairing) => sideOf(this.#assess(battle, pairing), seat));
    const isPicking = isInPreview(battle) || sides[0]?.active.request === "revival";
    const against = pairings.map(
      (pairing) =>
        new Map(
          isPicking
            ? []
            : this.candidates(battle, seat, pairing).map((each) => [
                each.choice,
                each.network.output(each.features),
              ]),
        ),
    );
    return choices.flatMap((choice) => {
      const chosen = parseChoice(choice);
      if (typeof chosen === "object") return [];
      if (isPicking) return LEANING.pick * (sides[0]?.team.find(({ place }) => place === chosen)?.wins ?? 0);
      const scores = against.map(
        (each) => each.get(typeof chosen === "string" ? moveChoice(chosen) : choice) ?? 0,
      );
      const mean = scores.reduce((sum, score) => sum + score) / scores.length;
      if (typeof chosen === "number") return mean;
      const { target = 0, gimmick } = parseMoveChoice(choice);
      const { reach, target: kind } = this.#rules.move(chosen);
      const leaning = gimmick ? LEANING[gimmick] : 0;
      if (target < 0) return leaning + (kind === "foe" ? mean + LEANING.atAlly : LEANING.forAlly);
      if (target > 0)
        return leaning + (scores[pairings.findIndex((each) => each[otherSide(seat)] === target - 1)] ?? mean);
      if (!reach?.startsWith("all")) return leaning + mean;
      const shares = sides.map((assessed) => shareTakenBy(chosen, assessed));
      return (
        leaning + Math.max(...scores) + (shares.length > 1 ? LEANING.secondTarget * Math.min(...shares) : 0)
      );
    });
  }

  /** With one a side: its hardest attack, or if it must switch, whoever would hit hardest. */
  hardestHit(battle: Battle, seat: Side): string | undefined {
    const choices = choicesOf(battle, seat, this.#rules);
    if (choices.length < 2) return choices[0];
    const { moves, hardest, team, foe, active } = sideOf(this.#assess(battle, FIRST_PAIR), seat);
    if (active.request === "action")
      return choices.find((choice) => choice === moves[hardest]?.choice) ?? choices[0];
    const wearOf = (choice: string): number =>
      team.find(({ place }) => place === parseChoice(choice))?.wearOn(foe.out) ?? 0;
    return choices.reduce((best, each) => (wearOf(each) > wearOf(best) ? each : best));
  }

  /** The plain moves and switches. In a plain single battle they come first among a seat's choices, in the same order. */
  candidates(battle: Battle, seat: Side, pairing = FIRST_PAIR): ChoiceFeatures[] {
    const assessment = this.#assess(battle, pairing);
    const assessed = sideOf(assessment, seat);
    const { request, limits } = assessed.active;
    const candidates: ChoiceFeatures[] = [];
    if (request === "action") {
      for (const [slot, { choice }] of assessed.moves.entries())
        candidates.push({
          choice,
          network: this.#networks.move,
          features: moveFeatures(assessed, slot, assessment),
        });
    }
    if (request === "action" && limits?.canSwitch === false) return candidates;
    for (const newcomer of assessed.team) {
      if (newcomer.isOut) continue;
      const features = switchFeatures(assessed, newcomer, assessment);
      candidates.push({ choice: switchChoice(newcomer.place), network: this.#networks.switch, features });
    }
    return candidates;
  }

  /** Both seats and the win chance are usually asked about one after another. */
  #assess(battle: Battle, pairing: Pairing): Assessment {
    if (this.#battle !== battle) [this.#battle, this.#assessments] = [battle, []];
    const key = 2 * pairing.player + pairing.opponent;
    this.#assessments[key] ??= new Assessment(battle, this.#rules, pairing);
    return this.#assessments[key];
  }
}

/** Of the HP that the foe has left. */
function shareTakenBy(move: string, { moves, attacks, foe }: SideAssessment): number {
  const attack = attacks[moves.findIndex(({ id }) => id === move)];
  return attack ? Math.min(1, (attack.damage * attack.accuracy) / foe.out.hp) : 0;
}
