import type { CreatureView, SideView } from "@turnlog/battle";
import type { Species } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import {
  type BattleScene,
  type Figure,
  findEntry,
  type Gauge,
  nameOf,
  type Party,
  type Side,
} from "@turnlog/core";
import { isBeforeLeads, isOwn, knownOn, type Sight, takingPart, typeBadges } from "../parts/sight.ts";
import { conditionTags, creatureTags, disguiseTags } from "../parts/tags.ts";

export function battleScene(sight: Sight, place: string): BattleScene {
  const parties = { player: partyOf("player", sight), opponent: partyOf("opponent", sight) };
  return { ...fightersScene(sight, place), parties };
}

export function fightersScene(sight: Sight, place: string): BattleScene {
  const { view, content } = sight;
  return {
    kind: "battle",
    place,
    player: firstFigureOn(view.sides.player, sight),
    opponent: firstFigureOn(view.sides.opponent, sight),
    field: conditionTags(view.field, content),
    ...(isBeforeLeads(view) && { isPreview: true }),
  };
}

function firstFigureOn(side: SideView, { view, content }: Sight): Figure {
  const team = isBeforeLeads(view) ? knownOn(side, content) : side.team;
  return memberFigure({ ...side, team }, side.active, content);
}

function memberFigure(side: SideView, index: number, content: Content): Figure {
  const creature = side.team[index];
  if (creature === undefined) throw new RangeError("The view has no such creature.");
  const figure = figureOf(creature, content);
  return { ...figure, tags: [...disguiseTags(side, index), ...(figure.tags ?? [])] };
}

function partyOf(seat: Side, { view, content }: Sight): Party {
  const side = view.sides[seat];
  const { trainer: name, active, actives, unseen, conditions } = side;
  if (isBeforeLeads(view)) {
    const members = knownOn(side, content).map((creature) => figureOf(creature, content));
    return { name, members, active, actives, unseen: 0, tags: [] };
  }
  const places = takingPart(side);
  return {
    name,
    members: places.map((index) => memberFigure(side, index, content)),
    active: places.indexOf(active),
    ...(actives.length > 1 && {
      actives: actives.map((index) => (index === null ? null : places.indexOf(index))),
    }),
    unseen,
    tags: conditionTags(conditions, content),
  };
}

export function figureOf(creature: CreatureView, content: Content): Figure {
  const { species, name, level, types, teraType, terastallized } = creature;
  return {
    id: species,
    name,
    caption: captionOf(creature, content),
    level,
    badges: typeBadges(types, content),
    gauges: [hpGauge(creature)],
    ...assetsOf(findEntry(content.species, species)),
    tags: creatureTags(creature, content),
    ...(terastallized && teraType !== null && { aura: typeBadges([teraType], content)[0] }),
  };
}

export function assetsOf(species: Species | undefined): Pick<Figure, "sprite" | "backSprite" | "cry"> {
  const { sprite, back_sprite: backSprite, cry } = species ?? {};
  return { sprite, ...(backSprite && { backSprite }), ...(cry && { cry }) };
}

export function hpGauge(creature: CreatureView): Gauge {
  const { hp, maxHp } = creature;
  return { kind: "hp", value: hp, max: maxHp, ...(!isOwn(creature) && { inPercent: true }) };
}

/** Its species if it has a nickname, and its ability and item as far as they are known. */
export function captionOf({ name, species, ability, item }: CreatureView, content: Content): string {
  const kind = nameOf(content.species, species);
  return [
    kind !== name && kind,
    ability && nameOf(content.abilities, ability),
    item && nameOf(content.items, item),
  ]
    .filter(Boolean)
    .join(", ");
}
