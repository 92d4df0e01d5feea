/** Two saves may have different packs. A duel is fought in their union, if they agree on all that it uses. */
import { type Entry, entry, findEntry, sameJson } from "@turnlog/core";
import { multiplierIn } from "@turnlog/formulas";
import type { Content, ElementType } from "./model/content.ts";
import type { Combatant } from "./model/events.ts";

/** Where both define something, the first has its way. */
export function unite(first: Content, second: Content): Content {
  const withPairsFromSecond = (type: ElementType): ElementType => {
    const pairs = Object.entries(findEntry(second.types, type.id)?.against ?? {});
    const newPairs = pairs.filter(([defending]) => !findEntry(first.types, defending));
    return { ...type, against: { ...type.against, ...Object.fromEntries(newPairs) } };
  };
  return {
    ...first,
    types: union(first.types.map(withPairsFromSecond), second.types),
    moves: union(first.moves, second.moves),
    species: union(first.species, second.species),
  };
}

function union<E extends Entry>(first: readonly E[], second: readonly E[]): E[] {
  return [...first, ...second.filter(({ id }) => !findEntry(first, id))];
}

/**
 * The first thing in use that the two define differently, in words. Only what makes up a fighter counts:
 * names, pictures, learnsets and rewards do not.
 */
export function disagreement(
  player: Combatant,
  opponent: Combatant,
  both: readonly [Content, Content],
  united: Content,
): string | undefined {
  const differs = (definitionIn: (content: Content) => unknown): boolean => {
    const [one, other] = both.map(definitionIn);
    return one !== undefined && other !== undefined && !sameJson(one, other);
  };
  for (const [attacker, target] of [
    [player, opponent],
    [opponent, player],
  ] as const) {
    if (differs((content) => speciesIn(content, attacker.species)))
      return `the species "${attacker.species}"`;
    for (const move of attacker.moves) {
      if (differs((content) => moveIn(content, move))) return `the move "${move}"`;
      const { type } = entry(united.moves, move);
      for (const defending of entry(united.species, target.species).types) {
        if (differs((content) => pairIn(content, type, defending)))
          return `the type pair "${type}" against "${defending}"`;
      }
    }
  }
  return undefined;
}

function speciesIn(content: Content, id: string): unknown {
  const species = findEntry(content.species, id);
  return species && [species.types, species.base_stats];
}

function moveIn(content: Content, id: string): unknown {
  const move = findEntry(content.moves, id);
  return move && { ...move, name: "" };
}

function pairIn({ types }: Content, attacking: string, defending: string): number | undefined {
  const type = findEntry(types, attacking);
  return type && findEntry(types, defending) && multiplierIn(type.against, defending);
}
