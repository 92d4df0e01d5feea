/** The player's creatures, as they are shown between battles. */
import { capitalised, countOf, type Figure, gaugeText, type Line, line, nameOf } from "@turnlog/core";
import { experienceToBe, MAX_LEVEL } from "@turnlog/formulas";
import { rulebookOf } from "../../battle/rulebook.ts";
import type { CreatureView } from "../../battle/seat-view.ts";
import type { Content, Species } from "../../content/content.ts";
import type { Companion } from "../../world/campaign.ts";
import { asMember } from "../../world/creatures.ts";
import { captionOf, figureOf, hpGauge } from "../battle-scene.ts";
import { type Extras, labelIn } from "../menus.ts";
import { creatureSheet } from "../sheets.ts";
import { typeBadges } from "../sight.ts";
import { creatureTags, labelsOf } from "../tags.ts";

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

export function speciesLooks({ types, sprite }: Species, content: Content): Extras {
  return { badges: typeBadges(types, content), sprite };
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
    const gauge = hpGauge(view);
    const figures = [
      `Lv ${view.level}`,
      `HP ${gaugeText(gauge)}`,
      ailmentOf(view, content),
      captionOf({ ...view, ability: null }, content),
    ];
    const looks = speciesLooks(rulebookOf(content).species(view.species).data, content);
    return {
      companion,
      label: labelIn(builds, index),
      extras: { ...looks, gauge, detail: figures.filter(Boolean).join(", ") },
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

export function companionSheet(companion: Companion, content: Content): Line[] {
  const { build, experience } = companion;
  const species = rulebookOf(content).species(build.species).data;
  const needed = build.level < MAX_LEVEL && experienceToBe(build.level + 1, species.growth_rate) - experience;
  const facts = [
    `${capitalised(build.nature)} nature`,
    build.gender,
    `friendship ${build.friendship}`,
    needed !== false && `${countOf(Math.max(1, needed), "point")} to level ${build.level + 1}`,
  ];
  const sheet = creatureSheet(viewOfCompanion(companion, content), "player", content);
  return sheet.toSpliced(
    2,
    0,
    line(facts.filter(Boolean).join(", "), "quiet"),
    ...evolutionLines(species, content),
  );
}

/** How it evolves, but not into what. */
export function evolutionLines({ evolves = [] }: Species, content: Content): Line[] {
  const ways = evolves.map(({ level, item, friendship, knows, gender }) =>
    [
      item === undefined
        ? level === undefined && "on gaining a level"
        : `with the ${nameOf(content.items, item)}`,
      level !== undefined && `from level ${level}`,
      friendship !== undefined && `with friendship ${friendship}`,
      knows !== undefined && `if it knows ${nameOf(content.moves, knows)}`,
      gender !== undefined && `if ${gender}`,
    ]
      .filter(Boolean)
      .join(" "),
  );
  return ways.length > 0 ? [line(`It evolves ${[...new Set(ways)].join(", or ")}.`, "quiet")] : [];
}
