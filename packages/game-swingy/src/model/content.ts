import { image, prose, shape, table, whole } from "@turnlog/core";
import * as Type from "typebox";

const MAX_FIGURE = 9999;
const MAX_EXPERIENCE = 1_000_000;
const LEVEL_LIMIT = 1000;

function percent(fallback: number, description: string): Type.TInteger {
  return whole(0, 100, { default: fallback, description });
}

const classes = table(
  "class",
  {
    description: Type.Optional(prose({ description: "A sentence for the player who is choosing a class." })),
    sprite: Type.Optional(image()),
    attack: whole(1, MAX_FIGURE, { description: "Attack at level 1. A Warrior has 5 and a Peasant 1." }),
    defense: whole(0, MAX_FIGURE, { description: "Defense at level 1." }),
    hit_points: whole(1, MAX_FIGURE, { description: "Hit points at level 1." }),
    artifact_multiplier: whole(0, 100, {
      default: 1,
      description: "An artifact adds its value times this to a stat.",
    }),
  },
  "What a hero can be.",
);

const enemies = table(
  "enemy",
  {
    sprite: Type.Optional(image()),
    from_level: whole(1, LEVEL_LIMIT, { default: 1, description: "The lowest level that one can have." }),
  },
  "What enemies are called and look like. Their stats come from their level alone.",
);

const levels = shape(
  {
    max: whole(1, LEVEL_LIMIT, { default: 100, description: "A hero's last level." }),
    stat_gain: whole(0, MAX_FIGURE, { default: 1, description: "What each stat gains with a level." }),
    linear: whole(1, MAX_EXPERIENCE, { default: 1000, description: "The experience to leave level 1." }),
    quadratic: whole(0, MAX_EXPERIENCE, { default: 450, description: "How much steeper later levels get." }),
  },
  {
    default: {},
    description: "Leaving a level takes level * linear + (level - 1)^2 * quadratic experience.",
  },
);

const map = shape(
  {
    base: whole(4, MAX_FIGURE, { default: 10, description: "One more than the side of the first map." }),
    per_level: whole(0, MAX_FIGURE, { default: 5, description: "What the side gains with a level." }),
  },
  { default: {}, description: "A map's side is (level - 1) * per_level + base - (level % 2)." },
);

const encounters = shape(
  {
    chance: percent(20, "The percent of cells that hide an enemy."),
    level_offsets: Type.Array(whole(-LEVEL_LIMIT, LEVEL_LIMIT), {
      minItems: 1,
      maxItems: 100,
      default: [-1, 0, 0, 1],
      description: "An enemy's level is the hero's plus one of these. Repeat one to make it likelier.",
    }),
    stats_per_level: whole(1, MAX_FIGURE, {
      default: 1,
      description: "Each of an enemy's stats is its level times this.",
    }),
    escape_chance: percent(50, "The percent chance that running works."),
  },
  { default: {}, description: "Meeting enemies." },
);

const fights = shape(
  {
    luck: whole(0, 100, { default: 1, description: "The most hits that luck can save or cost the hero." }),
    graze_divisor: whole(1, MAX_FIGURE, {
      default: 10,
      description: "An attack that is not above the defense deals the attack over this, and at least 1.",
    }),
    experience: percent(20, "A win gives this percent of what it takes to leave the enemy's level."),
  },
  { default: {}, description: "How a fight is settled and rewarded." },
);

const artifacts = shape(
  {
    chance: percent(70, "The percent of wins that give an artifact."),
    luck: whole(0, MAX_FIGURE, {
      default: 3,
      description: "Its value is the enemy's level, give or take up to this.",
    }),
  },
  { default: {}, description: "Weapons, armor and helms." },
);

const story = shape(
  {
    banner: prose({ default: "SWINGY", description: "The title, shown when a save begins." }),
    first_map: prose({
      default:
        "Reach any edge to win the map.\nEnemies are hidden until you meet them, and exploring earns experience.",
      description: "Shown on the first map of a save.",
    }),
    death: prose({ default: "{hero} has died.", description: "Shown when a hero dies. May use {hero}." }),
    goodbye: prose({ default: "Thanks for playing!", description: "Shown on leaving." }),
  },
  { default: {}, description: "Story text." },
);

export const contentSchema = shape({ classes, enemies, levels, map, encounters, fights, artifacts, story });

export type Content = Type.Static<typeof contentSchema>;
export type HeroClass = Content["classes"][number];
