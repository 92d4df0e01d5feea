/** A made-up pack in the shape of a full Pokédex: lines of three, a sentence each, and 15 moves to learn. */
import { diceFor, type Random } from "@turnlog/core";

const TYPES = (
  "normal fighting flying poison ground rock bug ghost steel " +
  "fire water grass electric psychic ice dragon dark fairy"
).split(" ");
const STATS = ["hp", "attack", "defense", "special_attack", "special_defense", "speed"];
const MOVES_PER_SPECIES = 0.6;
const LEARNSET_LEVELS = 15;
const FORMS_IN_A_LINE = 3;

/** The YAML of a pack that adds this many species to the classic one. */
export function generatedPack(species: number): string {
  const random = diceFor("generated pack").rules(0);
  const moves = Array.from({ length: Math.ceil(species * MOVES_PER_SPECIES) }, (_, index) => `move-${index}`);
  return [
    "moves:",
    ...moves.flatMap((id) => moveLines(id, random)),
    "species:",
    ...Array.from({ length: species }, (_, index) => speciesLines(index, species, moves, random)).flat(),
    "",
  ].join("\n");
}

function moveLines(id: string, random: Random): string[] {
  return [
    `  ${id}:`,
    `    type: ${random.pick(TYPES)}`,
    `    power: ${5 * random.int(6, 24)}`,
    `    accuracy: ${random.pick([70, 85, 90, 100, 100, 100])}`,
    `    category: ${random.pick(["physical", "special"])}`,
  ];
}

function speciesLines(index: number, count: number, moves: readonly string[], random: Random): string[] {
  const form = index % FORMS_IN_A_LINE;
  const evolves = form < FORMS_IN_A_LINE - 1 && index + 1 < count;
  const learnset = Array.from(
    { length: LEARNSET_LEVELS },
    (_, step) => `      ${4 * step + random.int(2, 5)}: [${random.pick(moves)}]`,
  );
  return [
    `  species-${index}:`,
    `    name: Species ${index}`,
    `    description: Number ${index} keeps to the tall grass by day, and is seldom seen twice in the same place.`,
    `    types: [${[...new Set([random.pick(TYPES), random.pick(TYPES)])].join(", ")}]`,
    `    base_stats: {${STATS.map((stat) => `${stat}: ${random.int(30, 80) + 20 * form}`).join(", ")}}`,
    `    base_exp: ${random.int(50, 90) * (form + 1)}`,
    `    growth_rate: ${random.pick(["slow", "medium_slow", "medium_fast", "fast"])}`,
    `    effort_points: {${random.pick(STATS)}: ${form + 1}}`,
    `    moves: [tackle, ${random.pick(moves)}]`,
    "    learnset:",
    ...learnset,
    ...(evolves ? [`    evolves: {level: ${16 + 20 * form}, into: species-${index + 1}}`] : []),
  ];
}
