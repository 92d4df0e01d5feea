/** What is not legal in a team, because no creature could come by it in play. */

import type { BattleContent, FormatEntry, Species } from "@turnlog/battle-content";
import { entry, listWords, nameOf } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import type { Build } from "../state/events.ts";
import { MOST_EFFORT } from "./effort.ts";
import type { Fault } from "./faults.ts";
import { untypedMove } from "./hidden-power.ts";
import { abilitiesOpenTo, canKnow, couldOnceKnow } from "./learnable.ts";
import type { Team } from "./member.ts";

type Check = (build: Build, species: Species, content: BattleContent, format: FormatEntry) => Fault[];

const CHECKS: readonly Check[] = [genderFaults, abilityFaults, formFaults, effortFaults, moveFaults];

export function illegalitiesIn(team: Team, content: BattleContent, format: FormatEntry): Fault[] {
  return team.flatMap((build, creature) => {
    const species = entry(content.species, build.species);
    const faults = CHECKS.flatMap((check) => check(build, species, content, format));
    return faults.map((fault) => ({ ...fault, creature }));
  });
}

function genderFaults({ gender }: Build, { name, genders }: Species): Fault[] {
  if (genders === "both" || genders === (gender ?? "none")) return [];
  const message = `${name} ${genders === "none" ? "has no gender" : `is always ${genders}`}.`;
  return [{ part: "gender", message }];
}

function abilityFaults({ ability }: Build, species: Species, content: BattleContent): Fault[] {
  const open = abilitiesOpenTo(species);
  if (ability === null ? species.abilities.length === 0 : open.includes(ability)) return [];
  const own = listWords(
    open.map((id) => nameOf(content.abilities, id)),
    "or",
  );
  const wrong =
    ability === null ? "cannot be without an ability" : `cannot have ${nameOf(content.abilities, ability)}`;
  return [{ part: "ability", message: `${species.name} ${wrong}. It has ${own || "no ability"}.` }];
}

function formFaults(
  { item, teraType }: Build,
  species: Species,
  content: BattleContent,
  format: FormatEntry,
): Fault[] {
  const { name, needs_item: needed = [], tera_type: only } = species;
  const faults: Fault[] = [];
  if (needed.length > 0 && !needed.includes(item ?? "")) {
    const items = needed.map((id) => nameOf(content.items, id));
    faults.push({ part: "item", message: `${name} must hold ${listWords(items, "or")}.` });
  }
  if (format.gimmicks?.includes("terastallize") && only !== undefined && (teraType ?? only) !== only)
    faults.push({ part: "tera", message: `${name}'s Tera type is always ${nameOf(content.types, only)}.` });
  return faults;
}

function effortFaults({ evs }: Build, _: Species, __: BattleContent, { legal }: FormatEntry): Fault[] {
  const values = Object.values(evs);
  const total = values.reduce((sum, value) => sum + value, 0);
  if (total > MOST_EFFORT.total)
    return [{ part: "evs", message: `These EVs add up to ${total}, and the most is ${MOST_EFFORT.total}.` }];
  // The three more that a stat can hold change nothing, which is no reason to keep a team out of a battle.
  const isOver = !legal && values.some((value) => value > MOST_EFFORT.each);
  return isOver ? [{ part: "evs", message: `A stat can have at most ${MOST_EFFORT.each} EVs.` }] : [];
}

function isLegalMove(move: string, build: Build, content: BattleContent, format: FormatEntry): boolean {
  const species = entry(content.species, build.species);
  // It may have been of any level before the format set one, or in the game that taught it.
  const level = format.level !== undefined || format.legacy ? MAX_LEVEL : build.level;
  return (
    canKnow(move, species, content, level) ||
    (format.legacy === true && couldOnceKnow(move, species, content))
  );
}

export function legalMovesOf(build: Build, content: BattleContent, format: FormatEntry): string[] {
  return content.moves.flatMap(({ id }) => (isLegalMove(id, build, content, format) ? id : []));
}

function moveFaults(build: Build, species: Species, content: BattleContent, format: FormatEntry): Fault[] {
  const isOpen = (move: string): boolean => isLegalMove(move, build, content, format);
  return build.moves.flatMap((move, part) => {
    if (isOpen(move) || isOpen(untypedMove(move, content))) return [];
    const first = firstLevelWith(move, species, content);
    const name = nameOf(content.moves, move);
    const never = couldOnceKnow(move, species, content)
      ? `can no longer learn ${name}`
      : `cannot learn ${name}`;
    const wrong = first === undefined ? never : `does not learn ${name} until level ${first}`;
    return { part, message: `${species.name} ${wrong}.` };
  });
}

function firstLevelWith(move: string, species: Species, content: BattleContent): number | undefined {
  if (!canKnow(move, species, content, MAX_LEVEL)) return undefined;
  const levels = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);
  return levels.find((level) => canKnow(move, species, content, level));
}
