import { type BattleContent, isBattleOnly, type Species } from "@turnlog/battle-content";
import { checkName, findEntry, type Refusal, refuse } from "@turnlog/core";
import { eachStat, type Stats, statsAt } from "@turnlog/formulas";
import type { Rulebook } from "../engine/rules.ts";
import type { Build, Lineup, Member } from "../state/events.ts";
import { NATURES, natureEffects } from "./natures.ts";

export type Team = readonly Build[];

function statsOf(
  { level, ivs, evs, nature }: Pick<Build, "level" | "ivs" | "evs" | "nature">,
  species: Species,
): Stats {
  const plain = statsAt(level, species, ivs, evs);
  const effects = natureEffects(nature);
  return eachStat((stat) => {
    // A base HP of 1 marks a species that never has more.
    if (stat === "hp") return species.base_stats.hp === 1 ? 1 : plain.hp;
    return Math.floor((plain[stat] * effects[stat]) / 100);
  });
}

export function memberOf(build: Build, rules: Rulebook): Member {
  const stats = statsOf(build, rules.species(build.species).data);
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
