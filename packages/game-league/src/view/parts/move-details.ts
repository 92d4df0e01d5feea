/** What a move does, and how well it would hit the creature that is out. */

import {
  type Aim,
  type Battle,
  creatureAt,
  type Forecast,
  forecast,
  plainBattle,
  rulebookOf,
  UNLUCKY,
} from "@turnlog/battle";
import type { Reach } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { nameOf, percent } from "@turnlog/core";
import { descriptionOf } from "./descriptions.ts";
import type { Sight } from "./sight.ts";
import { aimedFrom } from "./spots.ts";

const CATEGORY_NAMES = { physical: "Physical", special: "Special", status: "Status" };

/** Nothing is said of a move whose user is asked for its target. */
const WHOM: Readonly<Partial<Record<Reach, string>>> = {
  "random-foe": "hits a foe at random",
  split: "shares its hits between the foes",
  "all-foes": "hits both foes",
  "all-others": "hits both foes and the ally",
  ally: "for the ally",
  "user-and-ally": "for the user and its ally",
};

export function reachInDoubles(id: string, content: Content): string | undefined {
  const { reach } = rulebookOf(content).move(id);
  return reach && WHOM[reach];
}

interface Circumstances {
  /** In place of the move's own. */
  readonly accuracy?: number;
  readonly isDoubles?: boolean;
}

/** `Special, power 90. 10% chance to burn.` */
export function moveFacts(id: string, content: Content, { accuracy, isDoubles }: Circumstances = {}): string {
  const move = rulebookOf(content).move(id);
  const chance = accuracy ?? (move.data.never_misses ? 1 : move.accuracy / 100);
  const figures = [
    CATEGORY_NAMES[move.category],
    move.power > 0 && `power ${move.power}`,
    chance < 1 && `${percent(chance, 0)} accurate`,
    isDoubles && reachInDoubles(id, content),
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
  readonly #position: number;
  /** The targets that a choice would name for the foes that stand. */
  readonly foes: readonly number[];

  constructor({ view, content }: Sight) {
    this.#battle = plainBattle(view, rulebookOf(content), UNLUCKY);
    this.#content = content;
    this.#position = view.choosing ?? 0;
    const { opponent } = this.#battle;
    this.foes = opponent.actives.flatMap((_, at) => (creatureAt(opponent, at).hp > 0 ? at + 1 : []));
  }

  /** For the position that is choosing. */
  outlookOf(move: string, { target = this.foes[0], ...aim }: Omit<Aim, "position">): MovePreview {
    const [rules, position] = [rulebookOf(this.#content), this.#position];
    const expected = forecast(this.#battle, "player", move, rules, { ...aim, position, target });
    const hit = aimedFrom({ side: "player" }, target);
    const { stats } = creatureAt(this.#battle[hit.side], hit.position).member;
    return { ...expected, share: expected.damage / stats.hp };
  }

  /** `best hit: Ember, about 40%`, if any of these moves would do damage with the creature at `index` out. */
  bestHitOf(moves: readonly string[], index: number): { detail: string; summary: string } | undefined {
    const [best] = moves
      .flatMap((move) => this.foes.map((target) => ({ move, ...this.outlookOf(move, { index, target }) })))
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

/** For each of several targets, with arrows for how well its type fits: `~45%▲`. */
export function outlookInBrief({ effectiveness, share }: MovePreview): string {
  if (effectiveness === 0) return "no effect";
  return share === 0
    ? "works"
    : `${shortShare(share)}${effectiveness > 1 ? "▲" : effectiveness < 1 ? "▼" : ""}`;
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
