import {
  type DuelScene,
  type Figure,
  findEntry,
  type Gauge,
  nameOf,
  type Party,
  type Scene,
  type Side,
} from "@turnlog/core";
import type { CreatureView } from "../battle/seat-view.ts";
import type { Content } from "../content/content.ts";
import { battleIn, type State } from "../state.ts";
import { outOn, type Sight, sightOf, typeNames } from "./sight.ts";
import { conditionTags, creatureTags } from "./tags.ts";

const SPECIES_ON_SHOW = 3;

export function scene(state: State, content: Content): Scene {
  const battle = battleIn(state);
  if (battle) return battleScene(sightOf(battle, content));
  const starters = content.species.filter(({ starter }) => starter);
  const figures = (starters.length > 0 ? starters : content.species)
    .slice(0, SPECIES_ON_SHOW)
    .map(({ id, name, types, sprite }) => ({
      id,
      name,
      caption: "",
      badges: typeNames(types, content),
      gauges: [],
      sprite,
    }));
  return { kind: "sheet", title: "League", figures, facts: [] };
}

function battleScene(sight: Sight): DuelScene {
  const { view, content } = sight;
  return {
    kind: "duel",
    place: "Exhibition",
    player: figureOf(outOn(view.sides.player), "player", content),
    opponent: figureOf(outOn(view.sides.opponent), "opponent", content),
    parties: { player: partyOf("player", sight), opponent: partyOf("opponent", sight) },
    field: conditionTags(view.field, content),
  };
}

function partyOf(side: Side, { view, content }: Sight): Party {
  const { trainer, team, active, unseen, conditions } = view.sides[side];
  const members = team.map((creature) => figureOf(creature, side, content));
  return { name: trainer, members, active, unseen, tags: conditionTags(conditions, content) };
}

function figureOf(creature: CreatureView, side: Side, content: Content): Figure {
  const { species, name, level, types } = creature;
  return {
    id: species,
    name,
    caption: captionOf(creature, content),
    level,
    badges: typeNames(types, content),
    gauges: [hpGauge(creature, side)],
    sprite: findEntry(content.species, species)?.sprite,
    tags: creatureTags(creature, content),
  };
}

export function hpGauge({ hp, maxHp }: CreatureView, side: Side): Gauge {
  return { kind: "hp", value: hp, max: maxHp, ...(side === "opponent" && { inPercent: true }) };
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
