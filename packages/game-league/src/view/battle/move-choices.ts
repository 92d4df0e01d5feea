/** A creature's moves as choices, and for each that takes a target, the question of which. */

import { type Gimmick, moveChoice, parseMoveChoice, rulebookOf } from "@turnlog/battle";
import { nameOf } from "@turnlog/core";
import { BACK, type Extras, labelIn, type Menu, menu, type Option, opens } from "../parts/menus.ts";
import {
  describeOutlook,
  type Forecaster,
  type MovePreview,
  moveFacts,
  outlookInBrief,
  summariseOutlook,
} from "../parts/move-details.ts";
import { outOn, typeBadges } from "../parts/sight.ts";
import { aimedFrom } from "../parts/spots.ts";
import { type Asking, choose } from "./asking.ts";
import { figureOf } from "./scene.ts";

/** A move as it would be used now. */
interface Use {
  readonly move: string;
  readonly gimmick: Gimmick | undefined;
  readonly asking: Asking;
  outlookOn(target?: number): MovePreview;
}

export function moveChoices(asking: Asking, forecaster: Forecaster, gimmick?: Gimmick): Option[] {
  const { view, content } = asking;
  const { moves } = outOn(view.sides.player, view.choosing ?? 0);
  const offered = view.choices
    .filter((choice) => choice.startsWith("move "))
    .map(parseMoveChoice)
    .filter((each) => each.gimmick === gimmick);
  // It may have to use a move that it does not know, as when it has no PP left.
  const ids = new Set([...moves.map(({ id }) => id), ...offered.map(({ move }) => move)]);
  return [...ids].map((move) => {
    const outlookOn = (target?: number): MovePreview => forecaster.outlookOf(move, { target, gimmick });
    const use = { move, gimmick, asking, outlookOn };
    const targets = offered.flatMap((each) => (each.move === move ? (each.target ?? []) : []));
    const known = moves.find(({ id }) => id === move);
    const hit = targets.length > 0 ? targets.filter((target) => target > 0) : spreadOf(use, forecaster.foes);
    const extras = extrasOf(
      use,
      hit,
      targets.length > 0 ? " or " : " & ",
      known ? `${known.pp}/${known.maxPp} PP` : "",
    );
    const label = nameOf(content.moves, move);
    return targets.length > 1
      ? opens(label, () => targetMenu(use, targets), extras)
      : choose(label, moveChoice(move, targets[0], gimmick), asking, extras);
  });
}

/** Whom a move that takes no target may hit. */
function spreadOf({ move, asking: { view, content } }: Use, foes: readonly number[]): readonly number[] {
  const { reach } = rulebookOf(content).move(move);
  const ally = 1 - (view.choosing ?? 0);
  const hitsAlly = reach === "all-others" && typeof view.sides.player.actives[ally] === "number";
  return hitsAlly ? [...foes, -1 - ally] : foes;
}

/** `between` tells whether it hits one of the targets or all. */
function extrasOf(
  { move, asking, outlookOn }: Use,
  targets: readonly number[],
  between: string,
  pp: string,
): Extras {
  const first = outlookOn(targets[0]);
  const each = targets.map((target, index) => ({ target, ...(index === 0 ? first : outlookOn(target)) }));
  const isSeveral = each.length > 1 && each.some((outlook) => describeOutlook(outlook) !== "");
  const long = isSeveral
    ? each.map((outlook) => `${targetLabel(outlook.target, asking)} ${outlookInBrief(outlook)}`)
    : [describeOutlook(first)];
  const short = isSeveral
    ? each.map((outlook) => `${outlook.target < 0 ? "ally " : ""}${outlookInBrief(outlook)}`).join(between)
    : summariseOutlook(first);
  const isDoubles = asking.view.format.actives > 1;
  const facts = moveFacts(move, asking.content, { accuracy: first.accuracy, isDoubles });
  return {
    badges: first.type === undefined ? [] : typeBadges([first.type], asking.content),
    detail: `${[pp, ...long].filter(Boolean).join(", ")}\n${facts}`.trim(),
    summary: [pp, short].filter(Boolean),
  };
}

function targetMenu({ move, gimmick, asking, outlookOn }: Use, targets: readonly number[]): Menu {
  const { view, content } = asking;
  const choices = targets.map((target) => {
    const { side, position } = aimedFrom({ side: "player" }, target);
    const figure = figureOf(outOn(view.sides[side], position), content);
    const outlook = outlookOn(target);
    return choose(targetLabel(target, asking), moveChoice(move, target, gimmick), asking, {
      badges: figure.badges,
      detail: describeOutlook(outlook),
      card: {
        figure: { ...figure, caption: "", level: undefined, tags: [] },
        text: summariseOutlook(outlook),
      },
    });
  });
  return menu([], `${nameOf(content.moves, move)} on whom?`, [...choices, BACK]);
}

function targetLabel(target: number, { view: { sides } }: Asking): string {
  const { side, position = 0 } = aimedFrom({ side: "player" }, target);
  const fighters = sides[side].positions.map((_, at) => outOn(sides[side], at));
  return `${side === "player" ? "Your " : ""}${labelIn(fighters, position)}`;
}
