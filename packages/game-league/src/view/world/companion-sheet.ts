/** All about one of the player's creatures: in lines, and as a sheet for the views that can draw one. */

import { rulebookOf } from "@turnlog/battle";
import { isBattleOnly, type Species, STAGED_STATS } from "@turnlog/battle-content";
import type { Companion, Content } from "@turnlog/campaign";
import {
  capitalised,
  countOf,
  entry,
  type Fact,
  factsOf,
  type Line,
  line,
  nameOf,
  type Sheet,
  type SheetEntry,
} from "@turnlog/core";
import {
  experienceToBe,
  MAX_INDIVIDUAL_VALUE,
  MAX_LEVEL,
  NO_EFFORT,
  perStat,
  statsAt,
} from "@turnlog/formulas";
import { creatureSheet, STATS_BESIDE_HP } from "../battle/sheets.ts";
import { descriptionOf } from "../parts/descriptions.ts";
import { megaNeedsOf } from "../parts/forms.ts";
import { moveFacts } from "../parts/move-details.ts";
import { typeBadges } from "../parts/sight.ts";
import { companionCard, viewOfCompanion } from "./companions.ts";

/** A stat's bar is full if it is what such a species would have at the creature's level. */
const OUTSTANDING = { base_stats: perStat(130) };

export function companionLines(companion: Companion, content: Content): Line[] {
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

export function companionSheet(companion: Companion, content: Content): Sheet {
  const { build } = companion;
  const { stats, moves } = viewOfCompanion(companion, content);
  const held = (label: string, table: "abilities" | "items", id: string | null): Fact[] =>
    id === null
      ? []
      : [{ label, value: `${nameOf(content[table], id)}. ${descriptionOf(table, id, content)}` }];
  const max = statsAt(build.level, OUTSTANDING, perStat(MAX_INDIVIDUAL_VALUE), NO_EFFORT).attack;
  const nature = [capitalised(build.nature), build.gender, `friendship ${build.friendship}`];
  return {
    ...companionCard(companion, content),
    title: build.name,
    ratings: STATS_BESIDE_HP.map((stat) => ({ label: STAGED_STATS[stat], value: stats?.[stat] ?? 0, max })),
    entries: moves.map(({ id, pp, maxPp }) => moveEntry(id, `${pp}/${maxPp} PP`, content)),
    facts: [
      ...held("Ability", "abilities", build.ability),
      ...held("Item", "items", build.item),
      { label: "Nature", value: nature.filter(Boolean).join(", ") },
      ...evolutionFacts(entry(content.species, build.species), content),
    ],
  };
}

export function moveEntry(move: string, value: string, content: Content): SheetEntry {
  const { name, type } = entry(content.moves, move);
  return { name, badges: typeBadges([type], content), value, text: moveFacts(move, content) };
}

export function evolutionLines(species: Species, content: Content): Line[] {
  const ways = waysToEvolve(species, content);
  const mega = waysToMegaEvolve(species, content);
  return [
    ...(ways ? [line(`It evolves ${ways}.`, "quiet")] : []),
    ...(mega ? [line(`It Mega Evolves ${mega}.`, "quiet")] : []),
  ];
}

export function evolutionFacts(species: Species, content: Content): Fact[] {
  const ways = waysToEvolve(species, content);
  const mega = waysToMegaEvolve(species, content);
  return factsOf({
    Evolves: ways ? capitalised(ways) : undefined,
    "Mega Evolves": mega ? capitalised(mega) : undefined,
  });
}

function waysToMegaEvolve({ id }: Species, content: Content): string {
  const { megas } = rulebookOf(content).species(id);
  return megas.map((form) => megaNeedsOf(form, content)).join(", or ");
}

/** How it evolves, but not into what. */
function waysToEvolve(species: Species, content: Content): string {
  const evolves = isBattleOnly(species) ? [] : (species.evolves ?? []);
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
  return [...new Set(ways)].join(", or ");
}
