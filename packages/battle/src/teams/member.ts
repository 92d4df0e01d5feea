import { type BattleContent, isBattleOnly } from "@turnlog/battle-content";
import { checkName, findEntry, type Refusal, refuse } from "@turnlog/core";
import { NATURES } from "../engine/natures.ts";
import type { Rulebook } from "../engine/rules.ts";
import type { Build, Lineup, Member } from "../state/events.ts";

export type Team = readonly Build[];

export function memberOf(build: Build, rules: Rulebook): Member {
  const stats = rules.statsOf(build);
  return { build, stats, pp: build.moves.map((id) => rules.move(id).data.pp) };
}

export function lineupOf(trainer: string, team: Team, rules: Rulebook): Lineup {
  return { trainer, team: team.map((build) => memberOf(build, rules)) };
}

/** Why a build that fits its schema still cannot fight. Any species may have any move or ability. */
export function checkBuild(
  { name, species, nature, ability, item, moves, teraType }: Build,
  content: BattleContent,
): Refusal | undefined {
  const unknown = (noun: string, id: string): Refusal => refuse(`There is no ${noun} "${id}".`);
  const kind = findEntry(content.species, species);
  if (kind === undefined) return unknown("species", species);
  if (isBattleOnly(kind)) return refuse(`${kind.name} exists only in battle, so no team can bring it.`);
  if (teraType !== undefined && !findEntry(content.types, teraType)) return unknown("type", teraType);
  if (!NATURES.includes(nature)) return unknown("nature", nature);
  if (ability !== null && !findEntry(content.abilities, ability)) return unknown("ability", ability);
  if (item !== null && !findEntry(content.items, item)) return unknown("item", item);
  const missing = moves.find((id) => !findEntry(content.moves, id));
  if (missing !== undefined) return unknown("move", missing);
  return new Set(moves).size < moves.length ? refuse(`${name} has the same move twice.`) : checkName(name);
}
