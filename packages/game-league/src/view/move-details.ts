/** What a move does, and how well it would hit the creature that is out. */

import {
  type Battle,
  creatureAt,
  type Forecast,
  forecast,
  plainBattle,
  rulebookOf,
  UNLUCKY,
} from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { nameOf, percent } from "@turnlog/core";
import { descriptionOf } from "./descriptions.ts";
import type { Sight } from "./sight.ts";

const CATEGORY_NAMES = { physical: "Physical", special: "Special", status: "Status" };

/** `Special, power 90. 10% chance to burn.` `accuracy` replaces the move's own. */
export function moveFacts(id: string, content: Content, accuracy?: number): string {
  const move = rulebookOf(content).move(id);
  const chance = accuracy ?? (move.data.never_misses ? 1 : move.accuracy / 100);
  const figures = [
    CATEGORY_NAMES[move.category],
    move.power > 0 && `power ${move.power}`,
    chance < 1 && `${percent(chance, 0)} accurate`,
  ];
  return `${figures.filter(Boolean).join(", ")}. ${descriptionOf("moves", id, content)}`;
}

export interface MovePreview extends Forecast {
  /** The mean damage as a share of the foe's max HP. */
  readonly share: number;
}

/** Forecasts from the view alone, so they assume a foe with no training and nothing that it has not shown. */
export class Forecaster {
  readonly #battle: Battle;
  readonly #content: Content;

  constructor({ view, content }: Sight) {
    this.#battle = plainBattle(view, rulebookOf(content), UNLUCKY);
    this.#content = content;
  }

  /** For the move in the hands of the creature at `index`, as if that were out. */
  outlookOf(move: string, index: number): MovePreview {
    const { opponent } = this.#battle;
    const expected = forecast(this.#battle, "player", move, rulebookOf(this.#content), { index });
    return { ...expected, share: expected.damage / creatureAt(opponent).member.stats.hp };
  }

  /** `best hit: Ember, about 40%`, if any of these moves would do damage. */
  bestHitOf(moves: readonly string[], index: number): { detail: string; summary: string } | undefined {
    const [best] = moves
      .map((move) => ({ move, ...this.outlookOf(move, index) }))
      .sort((a, b) => b.share * b.accuracy - a.share * a.accuracy);
    if (!best?.share) return undefined;
    const name = nameOf(this.#content.moves, best.move);
    return {
      detail: `best hit: ${name}, ${aboutShare(best.share)}`,
      summary: `${name} ${shortShare(best.share)}`,
    };
  }
}

/** Empty when there is nothing to say, as for a move on the user itself. */
export function describeOutlook({ effectiveness, share }: MovePreview): string {
  if (effectiveness === 0) return "no effect";
  const fit = effectiveness > 1 ? "super effective" : effectiveness < 1 && "not very effective";
  return [share > 0 && `deals ${aboutShare(share)}`, fit].filter(Boolean).join(", ");
}

/** The same in about twenty letters: `~45%, super effective`. */
export function summariseOutlook({ effectiveness, share }: MovePreview): string {
  if (effectiveness === 0) return "no effect";
  if (share === 0) return "";
  const size = shortShare(share);
  if (effectiveness === 1) return `deals ${size}`;
  return `${size}, ${effectiveness > 1 ? "super effective" : "resisted"}`;
}

function aboutShare(share: number): string {
  return share > 1 ? "over 100%" : `about ${wholePercent(share)}`;
}

function shortShare(share: number): string {
  return share > 1 ? "100%+" : `~${wholePercent(share)}`;
}

function wholePercent(share: number): string {
  return `${Math.max(1, Math.round(100 * share))}%`;
}
