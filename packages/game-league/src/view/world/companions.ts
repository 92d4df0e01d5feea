/** The player's creatures, as they are shown between battles. */

import { type CreatureView, rulebookOf } from "@turnlog/battle";
import type { Species } from "@turnlog/battle-content";
import type { Companion, Content } from "@turnlog/campaign";
import { asMember } from "@turnlog/campaign";
import { type Card, type Figure, type Gauge, gaugeText } from "@turnlog/core";
import { experienceToBe, MAX_LEVEL } from "@turnlog/formulas";
import { assetsOf, captionOf, figureOf, hpGauge } from "../battle/scene.ts";
import { type Extras, labelIn } from "../parts/menus.ts";
import { typeBadges } from "../parts/sight.ts";
import { creatureTags, labelsOf } from "../parts/tags.ts";

/** In the form that a battle shows it in, so that both have the same sheet and figure. */
export function viewOfCompanion(companion: Companion, content: Content): CreatureView {
  const rules = rulebookOf(content);
  const { build, stats, pp, health } = asMember(companion, rules);
  const { name, species, level, gender, item, ability, friendship } = build;
  const status = health.status?.condition ?? null;
  return {
    name,
    species,
    level,
    gender,
    types: rules.species(species).data.types,
    hp: health.hp,
    maxHp: stats.hp,
    item,
    ability,
    itemKnown: true,
    usedItem: null,
    teraType: null,
    terastallized: false,
    timesHit: 0,
    ateBerry: false,
    status,
    stages: {},
    conditions: status
      ? [{ id: status, by: "opponent", count: null, changes: 0, turnsLeft: null, move: null }]
      : [],
    moves: build.moves.map((id, slot) => ({ id, pp: health.pp[slot] ?? 0, maxPp: pp[slot] ?? 0 })),
    stats,
    friendship,
  };
}

export function companionFigure(companion: Companion, content: Content): Figure {
  return figureOf(viewOfCompanion(companion, content), content);
}

/** With its experience, and with no word of its ability, which its sheet explains. */
export function companionCard(companion: Companion, content: Content): Card {
  const view = { ...viewOfCompanion(companion, content), ability: null };
  const figure = figureOf(view, content);
  const tags = view.hp === 0 ? [{ label: "Fainted", tone: "bad" } as const] : figure.tags;
  return { figure: { ...figure, tags, gauges: [...figure.gauges, ...experienceGauge(companion, content)] } };
}

/** The way from its level to the next, if there is one. */
function experienceGauge({ build: { species, level }, experience }: Companion, content: Content): Gauge[] {
  if (level >= MAX_LEVEL) return [];
  const rate = rulebookOf(content).species(species).data.growth_rate;
  const [from, to] = [experienceToBe(level, rate), experienceToBe(level + 1, rate)];
  // An edited growth rate may have left its experience outside its level.
  return [{ kind: "experience", value: Math.max(0, Math.min(to - 1, experience) - from), max: to - from }];
}

export function speciesFigure(species: Species, content: Content): Figure {
  const { id, name, types } = species;
  return { id, name, caption: "", badges: typeBadges(types, content), gauges: [], ...assetsOf(species) };
}

export function speciesLooks(species: Species, content: Content, card: Card): Extras {
  const figure = speciesFigure(species, content);
  return { badges: figure.badges, card: { figure, ...card } };
}

function ailmentOf(view: CreatureView, content: Content): string {
  return view.hp === 0 ? "fainted" : labelsOf(creatureTags(view, content));
}

export interface Listed {
  readonly companion: Companion;
  readonly label: string;
  readonly extras: Extras;
}

/** Each with what its row in a menu shows. */
export function listed(companions: readonly Companion[], content: Content): Listed[] {
  const builds = companions.map(({ build }) => build);
  return companions.map((companion, index) => {
    const view = viewOfCompanion(companion, content);
    const figures = [
      `Lv ${view.level}`,
      `HP ${gaugeText(hpGauge(view))}`,
      ailmentOf(view, content),
      captionOf({ ...view, ability: null }, content),
    ];
    return {
      companion,
      label: labelIn(builds, index),
      extras: {
        badges: typeBadges(view.types, content),
        card: companionCard(companion, content),
        detail: figures.filter(Boolean).join(", "),
      },
    };
  });
}

/** One that is unhurt is only named, with its level. */
export function inAWord(companion: Companion, content: Content): string {
  const view = viewOfCompanion(companion, content);
  const hurt = view.hp > 0 && view.hp < view.maxHp && `${gaugeText(hpGauge(view))} HP`;
  const notes = [hurt, ailmentOf(view, content)].filter(Boolean).join(", ");
  return `${view.name} Lv ${view.level}${notes && ` (${notes})`}`;
}
