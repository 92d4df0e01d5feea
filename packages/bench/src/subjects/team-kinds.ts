/** The kinds of team that the judge is fitted on, and that the bots are measured with. */

import {
  type Build,
  freshBuild,
  movesLearnedUpTo,
  type Rulebook,
  recruiterFor,
  TEAM_SIZE,
  type Team,
} from "@turnlog/battle";
import type { Random } from "@turnlog/core";

export type TeamKind = (rules: Rulebook, level: number, random: Random) => Team;

/** Up to four of these, each once. */
function someMoves(moves: readonly string[], random: Random): string[] {
  const left = [...moves];
  return [1, 2, 3, 4].flatMap(() => (left.length > 0 ? left.splice(random.int(0, left.length - 1), 1) : []));
}

/** What `turnlog team random` gives: trained, with chosen moves and items. */
export const trained: TeamKind = (rules, level, random) => recruiterFor(rules, level).team(random);

/** Any species, untrained, with any four moves of its learnset and no item. */
export const learnset: TeamKind = ({ content }, level, random) =>
  Array.from({ length: TEAM_SIZE }, (): Build => {
    const species = random.pick(content.species);
    const fresh = freshBuild(species, level, content, random);
    const moves = someMoves(movesLearnedUpTo(100, species, content), random);
    return moves.length > 0 ? { ...fresh, moves } : fresh;
  });

/** Trained, but with two moves, an ability and an item out of all that there are. */
export const mixed: TeamKind = (rules, level, random) =>
  trained(rules, level, random).map((build) => {
    const { moves, abilities, items } = rules.content;
    const any = [1, 2].map(() => random.pick(moves).id);
    return {
      ...build,
      moves: [...new Set([...build.moves.slice(0, 2), ...any])],
      ability: random.pick(abilities).id,
      item: random.pick(items).id,
    };
  });
