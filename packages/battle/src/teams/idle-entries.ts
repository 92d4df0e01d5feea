/** What is legal in a team, but will not do what its player expects. */

import { type BattleContent, hasLostEffect, isIdleHolder, isIdleMove } from "@turnlog/battle-content";
import { entry, type TeamProblem } from "@turnlog/core";
import type { PastedCreature } from "./paste.ts";

export function idleEntriesIn(creatures: readonly PastedCreature[], content: BattleContent): TeamProblem[] {
  return creatures.flatMap(({ build, written }) => {
    const idle = (test: "ability" | "item", table: BattleContent["abilities" | "items"]): TeamProblem[] => {
      const id = build[test];
      const holder = id === null ? undefined : entry(table, id);
      if (holder === undefined || !isIdleHolder(test, holder, content)) return [];
      const { line } = written.fields[test] ?? written.species;
      return [{ line, message: `${build.name}'s ${test}, ${holder.name}, does nothing in battle.` }];
    };
    const moves = build.moves.flatMap((id, slot) => {
      const move = entry(content.moves, id);
      if (!isIdleMove(move) && !hasLostEffect(move)) return [];
      const { line } = written.moves[slot] ?? written.species;
      const lack = isIdleMove(move) ? "does nothing" : "is a plain attack, since its effect was not imported";
      return { line, message: `${build.name}'s move, ${move.name}, ${lack}.` };
    });
    return [...idle("item", content.items), ...idle("ability", content.abilities), ...moves];
  });
}
