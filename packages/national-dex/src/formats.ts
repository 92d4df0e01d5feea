/** Showdown's formats in League's terms. */
import { Dex, TeamValidator } from "@pkmn/sim";
import { bansOf } from "./bans.ts";
import { idOf } from "./ids.ts";
import type { Library } from "./library.ts";
import { ROSTER } from "./roster.ts";
import { setsOf } from "./sets.ts";
import { some } from "./species.ts";
import type { Mapping } from "./yaml.ts";

const RANDOM_SINGLES = "gen9randombattle";
const RANDOM_DOUBLES = "gen9randomdoublesbattle";

const DESCRIPTIONS = {
  gen9customgame: "Singles with any team.",
  gen9doublescustomgame: "Doubles with any team.",
  gen9ou: "Smogon's main singles tier.",
  gen9nationaldex: "Singles with every species and move of the past, and Mega Evolution.",
  gen9vgc2025regi:
    "The official doubles of 2025: bring four, at level 50, with at most two restricted species.",
  [RANDOM_SINGLES]: "Singles with random teams, whose levels even out their strength.",
  [RANDOM_DOUBLES]: "Doubles with random teams, whose levels even out their strength.",
};

const CLAUSES = ["species", "item", "nickname"];
const TEAM_SIZE = 6;

export function formatsTable(library: Library): Record<string, Mapping> {
  const own = Object.entries(DESCRIPTIONS).map(([id, description]) => [
    id,
    { name: Dex.formats.get(id).name, description, ...formatOf(new TeamValidator(id), library) },
  ]);
  return {
    singles: { name: "Singles", sets_of: RANDOM_SINGLES },
    doubles: { name: "Doubles", sets_of: RANDOM_DOUBLES },
    ...Object.fromEntries(own),
  };
}

function formatOf(validator: TeamValidator, library: Library): Mapping {
  const { format, ruleTable: rules } = validator;
  const isDoubles = format.gameType === "doubles";
  const isRandom = format.team !== undefined;
  const isChecked = rules.has("obtainable") && !isRandom;
  const hasPast = rules.has("+pokemontag:past");
  const restricted = ROSTER.filter((species) => rules.isRestrictedSpecies(species));
  return {
    actives: isDoubles ? 2 : 1,
    picks: rules.has("teampreview") ? (rules.pickedTeamSize ?? TEAM_SIZE) : undefined,
    gimmicks: [
      ...(rules.has("terastalclause") ? [] : ["terastallize"]),
      ...(hasPast || !rules.has("obtainable") ? ["mega"] : []),
    ],
    conditions: some(library.findAll("conditions", rules.has("sleepclausemod") ? ["Sleep Clause"] : [])),
    level: rules.adjustLevel ?? undefined,
    pp_ups: true,
    team_size: `${rules.minTeamSize}-${TEAM_SIZE}`,
    legal: isChecked,
    legacy: (isChecked && rules.minSourceGen < Dex.gen) || undefined,
    clauses: some(CLAUSES.filter((clause) => rules.has(`${clause}clause`))),
    bans: isChecked ? some(bansOf(validator, library)) : undefined,
    limits: rules.has("limittworestricted")
      ? { most: 2, called: "restricted species", species: restricted.map(({ name }) => idOf(name)) }
      : undefined,
    ...(isRandom
      ? { random_teams: true, sets: setsOf(format.id, isDoubles, library) }
      : { sets_of: isDoubles ? RANDOM_DOUBLES : RANDOM_SINGLES }),
  };
}
