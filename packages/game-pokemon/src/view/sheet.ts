/** How a creature is described, in the Stats query and in scenes. */
import {
  aside,
  type Badge,
  BLANK,
  entry,
  type Fact,
  findEntry,
  type Gauge,
  type Line,
  line,
  nameOf,
} from "@turnlog/core";
import { experienceToBe, MAX_LEVEL, typeBadge } from "@turnlog/formulas";
import type { Content } from "../model/content.ts";
import type { Creature } from "../model/state.ts";
import { moveName } from "./move-name.ts";

export function typeNames(species: string, content: Content): string[] {
  return (findEntry(content.species, species)?.types ?? []).map((type) => nameOf(content.types, type));
}

export function typeBadges(species: string, content: Content): Badge[] {
  return (findEntry(content.species, species)?.types ?? []).map((type) => badgeOf(type, content));
}

export function badgeOf(type: string, content: Content): Badge {
  return typeBadge({ id: type, name: nameOf(content.types, type) });
}

export function typeLine(species: string, content: Content): Line {
  return line(`Type: ${typeNames(species, content).join(", ")}`);
}

export function statFacts({ stats }: Creature): Fact[] {
  return Object.entries({
    HP: stats.hp,
    Attack: stats.attack,
    Defense: stats.defense,
    "Special Attack": stats.special_attack,
    "Special Defense": stats.special_defense,
    Speed: stats.speed,
  }).map(([label, value]) => ({ label, value: String(value) }));
}

export function moveNames({ moves }: Creature, content: Content): string {
  return moves.map((move) => moveName(move, content)).join(", ") || "none";
}

/** The way from this level to the next. There is none at the last level. */
export function levelProgress({ species, level, experience }: Creature, content: Content): Gauge | undefined {
  if (level >= MAX_LEVEL) return undefined;
  const rate = entry(content.species, species).growth_rate;
  const floor = experienceToBe(level, rate);
  const max = experienceToBe(level + 1, rate) - floor;
  return { kind: "experience", value: Math.min(max, Math.max(0, experience - floor)), max };
}

export function progressLines(creature: Creature, content: Content): Line[] {
  const gauge = levelProgress(creature, content);
  return gauge ? [{ ...aside(`To level ${creature.level + 1}:`), gauge }] : [];
}

export function statsLines(creature: Creature, content: Content): Line[] {
  return [
    line(`${creature.name}:`, "strong"),
    line(`Kind: ${nameOf(content.species, creature.species)}`),
    line(`Level: ${creature.level}`),
    typeLine(creature.species, content),
    line("Stats:"),
    ...statFacts(creature).map(({ label, value }) => line(`${label}: ${value}`)),
    line(`Experience Points: ${creature.experience}`),
    aside(`Moves: ${moveNames(creature, content)}`, "plain"),
    BLANK,
  ];
}
