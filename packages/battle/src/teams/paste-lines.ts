/** The lines of Showdown's export format, sorted by creature. What they name is looked up later. */

import type { BattleContent } from "@turnlog/battle-content";
import { closest, isPackedTeam, type TeamProblem, toLooseId } from "@turnlog/core";
import { findNamed } from "./names.ts";
import { unpackCreatures } from "./packed.ts";

export interface Written {
  readonly line: number;
  readonly text: string;
}

export type Field =
  "ability" | "level" | "evs" | "ivs" | "nature" | "happiness" | "item" | "gender" | "tera" | "hiddenPower";

export interface WrittenCreature {
  readonly species: Written;
  readonly nickname: string | undefined;
  readonly fields: Partial<Record<Field, Written>>;
  readonly moves: Written[];
}

const FIELDS = new Map<string, Field>([
  ["Ability", "ability"],
  ["Trait", "ability"],
  ["Level", "level"],
  ["EVs", "evs"],
  ["IVs", "ivs"],
  ["Nature", "nature"],
  ["Happiness", "happiness"],
  ["Friendship", "happiness"],
  ["Item", "item"],
  ["Gender", "gender"],
  ["Tera Type", "tera"],
  ["Hidden Power", "hiddenPower"],
]);
const MEANINGLESS = ["shiny", "gigantamax", "dynamaxlevel", "pokeball", "ball"];

/** A team's title, a comment, a rule across the page, or the fence that a chat puts around a paste. */
const REMARK = /^(===|#|\/\/|```|[-_*]{3,}$|-$)/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a paste from a terminal may hold its colours
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const MOST_BRACKETS = 4;
const MOVE = /^[-~*•–—]\s*(.+)/;
const NATURE = /^(\p{L}+) nature\b/iu;
/** The new client's `[Ability] @ Item`, of which either half may be missing. */
const ABILITY_AND_ITEM = /^(?=[[@])(?:\[([^\]]*)\])? ?(?:@ ?(.*))?$/;
/** The new client's `EVs: 252+ Spe (Jolly)`. */
const EVS_AND_NATURE = /^([^(]*)\((\p{L}+)\)$/u;
const KEY_AND_VALUE = /^([^:(@]+?) ?[:：] ?(.*)/;

export function creaturesIn(
  paste: string,
  content: BattleContent,
  problems: TeamProblem[],
): WrittenCreature[] {
  const creatures: WrittenCreature[] = [];
  const texts = paste
    .replace(COLOUR_CODE, "")
    .split(/\r\n?|\n/)
    .map((text) => text.replace(/[\s\u200b]+/g, " ").trim());
  for (const [index, text] of texts.entries()) {
    if (text === "") continue;
    const line = index + 1;
    if (isPackedTeam(text)) {
      creatures.push(...unpackCreatures({ line, text }, content, problems));
      continue;
    }
    const heading = headingOf({ line, text }, content);
    const isSpecies = findNamed(content.species, heading.species.text) !== undefined;
    // Blank lines get lost and doubled in pasting, so they only settle what a line's own shape leaves open.
    const startsBlock = !texts[index - 1];
    const part = isSpecies && startsBlock && heading.nickname ? undefined : partOf(text);
    const current = creatures.at(-1);
    if (
      part === undefined ||
      (part.kind === "unknown" && (isSpecies || startsBlock || text.includes(" @ ")))
    ) {
      creatures.push(heading);
    } else if (part.kind === "unknown") {
      const meant = closest(part.key, FIELDS.keys());
      if (meant)
        problems.push({ line, message: `There is no "${part.key}:" line. Did you mean "${meant}:"?` });
    } else {
      for (const [kind, value] of part.values) {
        const problem = current
          ? add(current, kind, { line, text: value })
          : "A creature starts with its species, which is missing above this line.";
        if (problem) problems.push({ line, message: problem });
      }
    }
  }
  return creatures;
}

type Value = readonly [Field | "move", string];

type Part =
  | { readonly kind: "known"; readonly values: readonly Value[] }
  | { readonly kind: "unknown"; readonly key: string };

/** Nothing for a line that can only be a creature's first. */
function partOf(text: string): Part | undefined {
  const known = (...values: Value[]): Part => ({ kind: "known", values });
  if (REMARK.test(text) || MEANINGLESS.includes(toLooseId(text))) return known();
  const [, move] = MOVE.exec(text) ?? [];
  if (move !== undefined) return known(["move", move]);
  const [, nature] = NATURE.exec(text) ?? [];
  if (nature !== undefined) return known(["nature", nature]);
  const [isGear, ability, item] = ABILITY_AND_ITEM.exec(text) ?? [];
  if (isGear) {
    const isChosen = ability && ability !== "(select ability)";
    return known(
      ...(isChosen ? [["ability", ability] as const] : []),
      ...(item ? [["item", item] as const] : []),
    );
  }
  const [, key, value = ""] = KEY_AND_VALUE.exec(text) ?? [];
  if (key === undefined) return undefined;
  if (MEANINGLESS.includes(toLooseId(key))) return known();
  const [, field] = [...FIELDS].find(([name]) => toLooseId(name) === toLooseId(key)) ?? [];
  if (field === undefined) return { kind: "unknown", key };
  const [, evs = "", named] = (field === "evs" && EVS_AND_NATURE.exec(value)) || [];
  return named ? known(["evs", evs], ["nature", named]) : known([field, value]);
}

function add({ fields, moves }: WrittenCreature, kind: Field | "move", written: Written): string | undefined {
  if (kind === "move") {
    moves.push(written);
    return undefined;
  }
  const earlier = fields[kind] ?? written;
  fields[kind] = earlier;
  // The new client gives a neutral nature twice.
  return earlier.text === written.text
    ? undefined
    : `Line ${earlier.line} has already given this for the same creature.`;
}

/** `Nickname (Species) (F) @ Item`, of which only the species is needed. Names may hold brackets and @ too. */
function headingOf({ line, text }: Written, { species, items }: BattleContent): WrittenCreature {
  const [, before = text, held = ""] = /^(.*)@ ?(.*)$/.exec(text) ?? [];
  const whole = whoIn(text, species);
  const mayBeNickname = !before.endsWith(" ") || findNamed(species, whole.kind) !== undefined;
  const hasItem = !held.endsWith(")") || findNamed(items, held) !== undefined || !mayBeNickname;
  const { kind, nickname, gender } = hasItem ? whoIn(before.trim(), species) : whole;
  return {
    species: { line, text: kind },
    nickname: nickname || undefined,
    fields: {
      ...(hasItem && held !== "" && { item: { line, text: held } }),
      ...(gender !== undefined && { gender: { line, text: gender } }),
    },
    moves: [],
  };
}

function whoIn(
  text: string,
  species: BattleContent["species"],
): { kind: string; nickname?: string; gender: string | undefined } {
  const [, named = text, gender] = findNamed(species, text) ? [] : (/^(.*?) ?\(([MF])\)$/i.exec(text) ?? []);
  const openings = findNamed(species, named) || !named.endsWith(")") ? [] : [...named.matchAll(/\(/g)];
  // Each reading is looked up, and no species' name holds many brackets.
  const readings = openings.slice(-MOST_BRACKETS).map(({ index }) => ({
    nickname: named.slice(0, index).trim(),
    kind: named.slice(index + 1, -1).trim(),
  }));
  const reading = readings.find(({ kind }) => findNamed(species, kind)) ?? readings.at(-1);
  return { kind: named, ...reading, gender };
}
