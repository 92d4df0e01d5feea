import type { CreatureView } from "@turnlog/battle";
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
import { isOwn, outOn, type Sight, typeBadges } from "./sight.ts";
import { conditionTags, creatureTags } from "./tags.ts";

export function battleScene(sight: Sight, place: string): BattleScene {
  const parties = { player: partyOf("player", sight), opponent: partyOf("opponent", sight) };
  return { ...fightersScene(sight, place), parties };
}

export function fightersScene({ view, content }: Sight, place: string): BattleScene {
  return {
    kind: "battle",
    place,
    player: figureOf(outOn(view.sides.player), content),
    opponent: figureOf(outOn(view.sides.opponent), content),
    field: conditionTags(view.field, content),
  };
}

function partyOf(side: Side, { view, content }: Sight): Party {
  const { trainer, team, active, unseen, conditions } = view.sides[side];
  const members = team.map((creature) => figureOf(creature, content));
  return { name: trainer, members, active, unseen, tags: conditionTags(conditions, content) };
}

export function figureOf(creature: CreatureView, content: Content): Figure {
  const { species, name, level, types } = creature;
  return {
    id: species,
    name,
    caption: captionOf(creature, content),
    level,
    badges: typeBadges(types, content),
    gauges: [hpGauge(creature)],
    sprite: findEntry(content.species, species)?.sprite,
    tags: creatureTags(creature, content),
  };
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
