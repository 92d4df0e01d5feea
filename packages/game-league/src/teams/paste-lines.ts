/** The lines of Showdown's export format, sorted by creature. What they name is looked up later. */
import { closest, type TeamProblem, toLooseId } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { findNamed } from "./names.ts";

export interface Written {
  readonly line: number;
  readonly text: string;
}

export type Field = "ability" | "level" | "evs" | "ivs" | "nature" | "happiness" | "item" | "gender";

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
]);
const MEANINGLESS = ["shiny", "teratype", "gigantamax", "dynamaxlevel", "hiddenpower", "pokeball", "ball"];

/** A team's title, a comment, a rule across the page, or the fence that a chat puts around a paste. */
const REMARK = /^(===|#|\/\/|```|[-_*]{3,}$|-$)/;
const MOVE = /^[-~*•–—]\s*(.+)/;
const NATURE = /^(\p{L}+) nature\b/iu;
const KEY_AND_VALUE = /^([^:(@]+?) ?[:：] ?(.*)/;

export function creaturesIn(paste: string, content: Content, problems: TeamProblem[]): WrittenCreature[] {
  const creatures: WrittenCreature[] = [];
  const texts = paste.split(/\r\n?|\n/).map((text) => text.replace(/[\s\u200b]+/g, " ").trim());
  for (const [index, text] of texts.entries()) {
    if (text === "") continue;
    const line = index + 1;
    const heading = headingOf({ line, text }, content);
    const isSpecies = findNamed(content.species, heading.species.text) !== undefined;
    // Blank lines get lost and doubled in pasting, so they only settle what a line's own shape leaves open.
    const startsBlock = !texts[index - 1];
    const part = isSpecies && startsBlock && heading.nickname ? undefined : partOf(text);
    const current = creatures.at(-1);
    if (part === undefined || (part.kind === "unknown" && (isSpecies || startsBlock))) {
      creatures.push(heading);
    } else if (part.kind === "unknown") {
      const meant = closest(part.key, FIELDS.keys());
      if (meant)
        problems.push({ line, message: `There is no "${part.key}:" line. Did you mean "${meant}:"?` });
    } else if (part.kind !== "remark") {
      const problem = current
        ? add(current, part.kind, { line, text: part.text })
        : "A creature starts with its species, which is missing above this line.";
      if (problem) problems.push({ line, message: problem });
    }
  }
  return creatures;
}

type Part =
  | { readonly kind: Field | "move"; readonly text: string }
  | { readonly kind: "unknown"; readonly key: string }
  | { readonly kind: "remark" };

/** Nothing for a line that can only be a creature's first. */
function partOf(text: string): Part | undefined {
  if (REMARK.test(text)) return { kind: "remark" };
  const [, move] = MOVE.exec(text) ?? [];
  if (move !== undefined) return { kind: "move", text: move };
  const [, nature] = NATURE.exec(text) ?? [];
  if (nature !== undefined) return { kind: "nature", text: nature };
  const [, key, value = ""] = KEY_AND_VALUE.exec(text) ?? [];
  if (key === undefined) return undefined;
  if (MEANINGLESS.includes(toLooseId(key))) return { kind: "remark" };
  const [, field] = [...FIELDS].find(([name]) => toLooseId(name) === toLooseId(key)) ?? [];
  return field ? { kind: field, text: value } : { kind: "unknown", key };
}

function add({ fields, moves }: WrittenCreature, kind: Field | "move", written: Written): string | undefined {
  if (kind === "move") {
    moves.push(written);
    return undefined;
  }
  const earlier = fields[kind];
  fields[kind] ??= written;
  return earlier && `Line ${earlier.line} has already given this for the same creature.`;
}

/** `Nickname (Species) (F) @ Item`, of which only the species is needed. Names may hold brackets and @ too. */
function headingOf({ line, text }: Written, { species, items }: Content): WrittenCreature {
  const [, before = text, held = ""] = /^(.*)@ ?(.*)$/.exec(text) ?? [];
  const hasItem = !held.endsWith(")") || findNamed(items, held) !== undefined;
  const who = hasItem ? before.trim() : text;
  const [, named = who, gender] = findNamed(species, who) ? [] : (/^(.*?) ?\(([MF])\)$/i.exec(who) ?? []);
  const openings = findNamed(species, named) || !named.endsWith(")") ? [] : [...named.matchAll(/\(/g)];
  const readings = openings.map(({ index }) => ({
    nickname: named.slice(0, index).trim(),
    kind: named.slice(index + 1, -1).trim(),
  }));
  const reading = readings.find(({ kind }) => findNamed(species, kind)) ?? readings.at(-1);
  return {
    species: { line, text: reading?.kind ?? named },
    nickname: reading?.nickname || undefined,
    fields: {
      ...(hasItem && held !== "" && { item: { line, text: held } }),
      ...(gender !== undefined && { gender: { line, text: gender } }),
    },
    moves: [],
  };
}
