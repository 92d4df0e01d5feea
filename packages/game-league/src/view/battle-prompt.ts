/** The question in a battle. Choices keep their numbers from turn to turn, so those that are barred stay listed. */

import { moveChoice, parseChoice, switchChoice } from "@turnlog/battle";
import { gaugeText, minor, nameOf, type Side } from "@turnlog/core";
import { choose, trainerChoices } from "./battle-bag.ts";
import { captionOf, figureOf, hpGauge } from "./battle-scene.ts";
import { BACK, labelIn, type Menu, menu, type Option, opens, page } from "./menus.ts";
import { describeOutlook, Forecaster, moveFacts, summariseOutlook } from "./move-details.ts";
import { creatureSheet, fieldSheet } from "./sheets.ts";
import { outOn, type Sight, typeBadges } from "./sight.ts";
import { statusLines } from "./status.ts";
import { creatureTags, labelsOf } from "./tags.ts";

export function battlePrompt(sight: Sight): Menu {
  const { view } = sight;
  const status = statusLines(sight);
  const forecaster = new Forecaster(sight);
  const { name, hp } = outOn(view.sides.player);
  const switches = switchChoices(sight, forecaster);
  const info = opens("Info", () => infoMenu(sight));
  if (view.phase !== "actions") {
    return menu(status, hp === 0 ? "Who comes in next?" : `Who comes in for ${name}?`, [
      ...switches,
      minor(info),
    ]);
  }
  const bench = opens("Switch", () => menu([], `Who comes in for ${name}?`, [...switches, BACK]));
  return menu(status, `What will ${name} do?`, [
    ...moveChoices(sight, forecaster),
    ...[...(switches.length > 1 ? [bench] : []), info, ...trainerChoices(sight)].map(minor),
  ]);
}

function moveChoices(sight: Sight, forecaster: Forecaster): Option[] {
  const { view, content } = sight;
  const { player } = view.sides;
  const { moves } = outOn(player);
  // It may have to use a move that it does not know, as when it has no PP left.
  const offered = view.choices.map((choice) => parseChoice(choice));
  const ids = new Set([...moves.map(({ id }) => id), ...offered.filter((each) => typeof each === "string")]);
  return [...ids].map((id) => {
    const known = moves.find((move) => move.id === id);
    const outlook = forecaster.outlookOf(id, player.active);
    const pp = known ? `${known.pp}/${known.maxPp} PP` : "";
    const figures = [pp, describeOutlook(outlook)].filter(Boolean).join(", ");
    return choose(nameOf(content.moves, id), moveChoice(id), sight, {
      badges: outlook.type === undefined ? [] : typeBadges([outlook.type], content),
      detail: `${figures}\n${moveFacts(id, content, outlook.accuracy)}`.trim(),
      summary: [pp, summariseOutlook(outlook)].filter(Boolean),
    });
  });
}

function switchChoices(sight: Sight, forecaster: Forecaster): Option[] {
  const { view, content } = sight;
  const { team } = view.sides.player;
  const foeStands = outOn(view.sides.opponent).hp > 0;
  return team.map((creature, index) => {
    const usable = creature.moves.flatMap(({ id, pp }) => (pp > 0 ? id : []));
    const bestHit = foeStands ? forecaster.bestHitOf(usable, index) : undefined;
    const figures = [
      `HP ${gaugeText(hpGauge(creature))}`,
      labelsOf(creatureTags(creature, content)),
      bestHit?.detail,
    ];
    const figure = figureOf(creature, content);
    return choose(labelIn(team, index), switchChoice(index), sight, {
      badges: figure.badges,
      card: { figure, text: bestHit?.summary },
      detail: `${figures.filter(Boolean).join(", ")}\n${captionOf(creature, content)}`.trim(),
    });
  });
}

function infoMenu(sight: Sight): Menu {
  const sheets = (side: Side): Option[] => {
    const { team } = sight.view.sides[side];
    return team.map((creature, index) => {
      const label = side === "player" ? labelIn(team, index) : `Opposing ${labelIn(team, index)}`;
      return opens(label, () => page(creatureSheet(creature, side, sight.content)));
    });
  };
  const field = opens("Field", () => page(fieldSheet(sight)));
  return menu([], "What do you want to know about?", [
    ...sheets("player"),
    ...sheets("opponent"),
    field,
    BACK,
  ]);
}
