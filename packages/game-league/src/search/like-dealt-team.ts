/** In a format that deals its teams from sets, everybody can know what those are. */
import {
  type Build,
  buildFromSets,
  type CreatureView,
  type Guesser,
  type Rulebook,
  setsOf,
} from "@turnlog/battle";
import { type FormatEntry, rootOf } from "@turnlog/battle-content";
import type { Random } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";

/** Enough to come upon each of a species' few sets. */
const DRAWS = 8;

/** `otherwise` guesses at a creature that has no set, such as a form that arises in battle. */
export function likeDealtTeam(
  format: FormatEntry,
  level: number,
  rules: Rulebook,
  random: Random,
  otherwise: Guesser,
): Guesser {
  const { content } = rules;
  const sets = format.random_teams ? setsOf(format, content) : undefined;
  if (sets === undefined) return otherwise;
  const dealt = (id: string): Build => buildFromSets(rules.species(id).data, format, rules, level, random);
  return {
    complete(seen) {
      const id = [seen.species, rootOf(rules.species(seen.species).data, content).id].find((each) =>
        sets.has(each),
      );
      if (id === undefined) return otherwise.complete(seen);
      const build = Array.from({ length: DRAWS }, () => dealt(id)).reduce((best, each) =>
        agreementOf(each, seen) > agreementOf(best, seen) ? each : best,
      );
      const moves = new Set([...seen.moves.map((move) => move.id), ...build.moves]);
      return { ...build, level: seen.level, moves: [...moves].slice(0, MOVE_SLOTS) };
    },
    invent(team) {
      const ids = [...sets.keys()].filter((id) => !team.some((mate) => mate.id === id));
      return ids.length > 0 ? dealt(random.pick(ids)) : otherwise.invent(team);
    },
  };
}

/** How many of the things that a creature has shown a build has. */
function agreementOf(build: Build, { moves, item, usedItem, ability, teraType }: CreatureView): number {
  const shown = [
    ...moves.map(({ id }) => build.moves.includes(id)),
    build.item !== null && build.item === (usedItem ?? item),
    build.ability === ability,
    build.teraType === teraType,
  ];
  return shown.filter(Boolean).length;
}
