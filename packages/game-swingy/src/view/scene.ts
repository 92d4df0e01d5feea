import {
  type CellMark,
  type Fact,
  type Figure,
  findEntry,
  type Gauge,
  type MapScene,
  nameOf,
  type Scene,
} from "@turnlog/core";
import { match } from "ts-pattern";
import type { Content } from "../model/content.ts";
import type { Artifact, Enemy, Stats } from "../model/events.ts";
import { CLEARED, type Ground, groundAt, isEnemy, UNKNOWN, VISITED } from "../model/grid.ts";
import type { Hero, Journey, State } from "../model/state.ts";
import { bonusOf, equippedStats } from "../rules/artifacts.ts";
import { kindOf } from "../rules/enemies.ts";
import { describeStats, levelProgress } from "./sheet.ts";

const CLASSES_ON_SHOW = 6;
const MARKS = { [UNKNOWN]: "unknown", [VISITED]: "visited", [CLEARED]: "cleared" } as const;

export function scene(state: State, content: Content): Scene {
  return match<State, Scene>(state)
    .with({ phase: "exploring" }, { phase: "offered-artifact" }, ({ journey }) => map(journey, content))
    .with({ phase: "facing-enemy" }, ({ journey, enemy }) => ({
      ...map(journey, content),
      enemy: enemyFigure(enemy, content),
    }))
    .with({ phase: "fighting" }, ({ journey, enemy, winner }) => ({
      kind: "battle",
      place: `A map of ${journey.grid.size} by ${journey.grid.size}`,
      player: heroFigure(journey.hero, content, winner === "opponent"),
      opponent: enemyFigure(enemy, content, winner === "player"),
    }))
    .with({ phase: "at-roster" }, ({ roster }) => ({
      kind: "sheet",
      title: roster.heroes.length > 0 ? "The roster" : "The roster is empty",
      figures: roster.heroes.map((hero) => heroFigure(hero, content)),
      facts: [],
    }))
    .with({ phase: "naming-hero" }, { phase: "choosing-class" }, () => ({
      kind: "sheet",
      title: "A new hero",
      figures: content.classes
        .slice(0, CLASSES_ON_SHOW)
        .map(({ id, name, sprite, attack, defense, hit_points }) => {
          const caption = describeStats({ attack, defense, hitPoints: hit_points });
          return { id, name, sprite, caption, badges: [], gauges: [] };
        }),
      facts: [],
    }))
    .exhaustive();
}

function map({ hero, grid, position, trail }: Journey, content: Content): MapScene {
  return {
    kind: "map",
    size: grid.size,
    hero: heroFigure(hero, content),
    position,
    facts: statFacts(hero),
    markAt: (cell) => markOf(groundAt(grid, cell)),
    path: () => [...trail, position],
  };
}

function markOf(ground: Ground): CellMark {
  return isEnemy(ground) ? "enemy" : MARKS[ground];
}

function statFacts(hero: Hero): Fact[] {
  const { attack, defense, hitPoints } = equippedStats(hero);
  const fact = (label: string, total: number, kind: Artifact["kind"]): Fact => {
    const bonus = bonusOf(hero, kind);
    return { label, value: bonus > 0 ? `${total} (${kind} +${bonus})` : String(total) };
  };
  return [
    fact("Attack", attack, "weapon"),
    fact("Defense", defense, "armor"),
    fact("Hit points", hitPoints, "helm"),
  ];
}

function heroFigure(hero: Hero, content: Content, fallen = false): Figure {
  const health = healthOf(equippedStats(hero), fallen);
  const progress = levelProgress(hero, content);
  return {
    id: hero.class,
    name: hero.name,
    caption: nameOf(content.classes, hero.class),
    level: hero.level,
    badges: [],
    gauges: progress ? [health, progress] : [health],
    sprite: findEntry(content.classes, hero.class)?.sprite,
  };
}

function enemyFigure(enemy: Enemy, content: Content, fallen = false): Figure {
  const { id, name, sprite } = kindOf(enemy, content);
  const { level, stats } = enemy;
  const caption = `attack ${stats.attack}, defense ${stats.defense}`;
  return { id, name, caption, level, badges: [], gauges: [healthOf(stats, fallen)], sprite };
}

function healthOf({ hitPoints }: Stats, fallen: boolean): Gauge {
  return { kind: "hp", value: fallen ? 0 : hitPoints, max: hitPoints };
}
