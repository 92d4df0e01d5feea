/** A game may give a standard move other numbers and flags. Showdown then gets them too, so that the rules can be compared. */
import { Dex, toID } from "@pkmn/sim";
import { type Move, targetOf } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { findEntry, sameJson, toId } from "@turnlog/core";
import { FLAGS, type ShowdownDex, sideEffectChance } from "./dex.ts";

/** Essentials v21 is of generation 8. */
export const dex: ShowdownDex = Dex.forGen(8);

/** Changes Showdown's data for the rest of the process, and says what it changed. `standard` is league-core. */
export function adoptNumbers(content: Content, standard: Content): string[] {
  return content.moves.flatMap((move) => {
    const theirs = dex.moves.get(move.id);
    if (!theirs.exists) return [];
    const current = new Map(Object.entries(theirs));
    const changes = Object.entries(inShowdownTerms(move, content, standard)).filter(
      ([key, value]) => !sameJson(value ?? null, current.get(key) ?? null),
    );
    if (changes.length === 0) return [];
    Object.assign(dex.modData("Moves", theirs.id), Object.fromEntries(changes));
    dex.moves.moveCache.delete(toID(move.id));
    return `${move.id} (${changes.map(([key]) => key).join(", ")})`;
  });
}

function inShowdownTerms(move: Move, content: Content, standard: Content): object {
  const theirs = dex.moves.get(move.id);
  const isAtFoe = targetOf(move, content) === "foe" && theirs.target !== "self";
  const has = (flag: string): boolean => move.flags?.includes(flag) === true;
  const stated = new Map<string, boolean>(FLAGS.map((flag) => [flag, has(flag)]));
  if (isAtFoe) stated.set("protect", !has("unblockable"));
  const kept = Object.keys(theirs.flags).filter((flag) => !stated.has(flag));
  const flags = [...kept, ...[...stated.keys()].filter((flag) => stated.get(flag))];
  return {
    type: dex.types.all().find(({ name }) => toId(name) === move.type)?.name,
    pp: move.pp,
    priority: move.priority,
    flags: Object.fromEntries(flags.map((flag) => [flag, 1])),
    ...(move.power !== undefined && {
      basePower: move.power,
      category: move.category === "special" ? "Special" : "Physical",
    }),
    ...(isAtFoe &&
      (move.never_misses || theirs.accuracy !== true) && { accuracy: move.never_misses ?? move.accuracy }),
    ...sideEffectOf(move, findEntry(standard.moves, move.id)),
  };
}

/** Only where the game has changed the standard chance, so that an effect which the import lost is still missed. */
function sideEffectOf(move: Move, standard: Move | undefined): object {
  const { secondary, secondaries } = dex.moves.get(move.id);
  const chance = sideEffectChance(move);
  if (!standard || !secondaries || chance === undefined || chance === sideEffectChance(standard)) return {};
  return secondary
    ? { secondary: { ...secondary, chance } }
    : { secondaries: secondaries.map((each) => ({ ...each, chance })) };
}
