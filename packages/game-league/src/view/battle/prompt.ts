/** The question in a battle. Choices keep their numbers from turn to turn, so those that are barred stay listed. */

import { type Gimmick, switchChoice } from "@turnlog/battle";
import { BACK_CHOICE, gaugeText, minor, type Side, submenuOf } from "@turnlog/core";
import { BACK, labelIn, type Menu, menu, type Option, opens, page } from "../parts/menus.ts";
import { Forecaster } from "../parts/move-details.ts";
import { knownOn, outOn, type Sight, takingPart } from "../parts/sight.ts";
import { creatureTags, labelsOf } from "../parts/tags.ts";
import { type Asking, choose } from "./asking.ts";
import { trainerChoices } from "./bag.ts";
import { gimmickOffered, toggleFor } from "./gimmick-toggle.ts";
import { moveChoices } from "./move-choices.ts";
import { pickChoices, pickQuestion } from "./preview-prompt.ts";
import { captionOf, figureOf, hpGauge } from "./scene.ts";
import { creatureSheet, fieldSheet } from "./sheets.ts";
import { statusLines } from "./status.ts";

export function battlePrompt(asking: Asking): Menu {
  const { view, isFollowUp } = asking;
  const status = isFollowUp ? [] : statusLines(asking);
  const back = isFollowUp ? [BACK_CHOICE] : [];
  const info = minor(opens("Info", () => infoMenu(asking)));
  if (view.phase === "preview")
    return menu(status, pickQuestion(asking), [...pickChoices(asking), info, ...back]);
  const forecaster = new Forecaster(asking);
  const switches = (): Option[] => switchChoices(asking, forecaster);
  if (view.phase !== "actions") return menu(status, switchQuestion(asking), [...switches(), info, ...back]);

  const { name } = outOn(view.sides.player, view.choosing ?? 0);
  const bench = opens("Switch", () => menu([], switchQuestion(asking), [...switches(), BACK]));
  const hasBench = takingPart(view.sides.player).length > view.format.actives;
  const gimmick = gimmickOffered(asking);
  const others = [...(hasBench ? [bench] : []), info, ...trainerChoices(asking)].map(minor);
  const toggles = gimmick ? [gimmickChoice(gimmick, asking, forecaster, others)] : [];
  return menu(status, `What will ${name} do?`, [
    ...moveChoices(asking, forecaster),
    ...toggles,
    ...others,
    ...back,
  ]);
}

/** The `others` stay listed while it is on, so that every choice keeps its number. */
function gimmickChoice(
  gimmick: Gimmick,
  asking: Asking,
  forecaster: Forecaster,
  others: readonly Option[],
): Option {
  const { title, ...toggle } = toggleFor(gimmick, asking);
  const off = { ...BACK_CHOICE, ...toggle, aliases: [...(toggle.aliases ?? []), "back"], isOn: true };
  const withItOn = (): Menu =>
    menu([], `What will ${title} do?`, [...moveChoices(asking, forecaster, gimmick), off, ...others]);
  return minor({ ...toggle, action: submenuOf(withItOn), isOn: false });
}

function switchQuestion({ view }: Sight): string {
  const position = view.choosing ?? 0;
  const { name, hp } = outOn(view.sides.player, position);
  if (view.sides.player.positions[position]?.isReviving) return "Who is revived?";
  return hp === 0 && view.format.actives === 1 ? "Who comes in next?" : `Who comes in for ${name}?`;
}

function switchChoices(sight: Asking, forecaster: Forecaster): Option[] {
  const { view, content } = sight;
  const { team } = view.sides.player;
  const places = takingPart(view.sides.player);
  return team.flatMap((creature, index) => {
    if (!places.includes(index)) return [];
    const usable = creature.moves.flatMap(({ id, pp }) => (pp > 0 ? id : []));
    const bestHit = forecaster.bestHitOf(usable, index);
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
    const team = knownOn(sight.view.sides[side], sight.content);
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
