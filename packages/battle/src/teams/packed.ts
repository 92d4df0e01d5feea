/** Showdown's packed format: a team on one line, with `]` between its creatures and `|` between their fields. */

import type { BattleContent, Species } from "@turnlog/battle-content";
import { type TeamProblem, toLooseId } from "@turnlog/core";
import { findNamed } from "./names.ts";
import type { Written, WrittenCreature } from "./paste-lines.ts";
import { unpackSpread } from "./spread.ts";

const FIELDS = 12;

export function unpackCreatures(
  { line, text }: Written,
  content: BattleContent,
  problems: TeamProblem[],
): WrittenCreature[] {
  const packed = text.split("]").filter((each) => each.trim() !== "");
  return packed.flatMap((each, index) => {
    const parts = each.split("|").map((part) => part.trim());
    if (parts.length === FIELDS) return creatureOf(parts, line, content);
    const message = `Creature ${index + 1} of this packed team has ${parts.length} fields, and needs ${FIELDS}. Copy the whole line again.`;
    problems.push({ line, message });
    return [];
  });
}

function creatureOf(parts: readonly string[], line: number, content: BattleContent): WrittenCreature {
  const [name = "", kind, item, ability = "", moves = "", nature, evs = "", gender, ivs = "", , level, rest] =
    parts;
  const [happiness, hiddenPower, , , , tera] = rest?.split(",") ?? [];
  const species = findNamed(content.species, kind || name);
  const isNickname = kind && name && toLooseId(name) !== toLooseId(kind);
  const fields = {
    item,
    ability: species ? abilityOf(species, ability) : undefined,
    nature,
    evs: unpackSpread(evs),
    gender: gender === "N" ? undefined : gender,
    ivs: unpackSpread(ivs),
    level,
    happiness,
    hiddenPower,
    tera,
  };
  return {
    species: { line, text: kind || name },
    nickname: isNickname ? name : undefined,
    fields: Object.fromEntries(
      Object.entries(fields).flatMap(([field, text]) => (text ? [[field, { line, text }]] : [])),
    ),
    moves: moves.split(",").flatMap((text) => (text ? { line, text } : [])),
  };
}

/** Older teams give an ability by its place among the species' own. */
function abilityOf({ abilities, hidden_abilities: hidden = [] }: Species, packed: string): string {
  const places = new Map([
    ["0", abilities[0]],
    ["1", abilities[1]],
    ["H", hidden[0]],
  ]);
  return places.get(packed) ?? packed;
}
