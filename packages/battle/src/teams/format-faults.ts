/** Whether a team may fight in a format. Its builds must be sound. */

import { type BattleContent, basesOf, type FormatEntry } from "@turnlog/battle-content";
import { countOf, entry, nameOf } from "@turnlog/core";
import type { Build } from "../state/events.ts";
import { bannedIn, overLimitsIn } from "./bans.ts";
import { asBrought } from "./brought-form.ts";
import { brokenClausesIn } from "./clauses.ts";
import type { Fault } from "./faults.ts";
import { setsOf, teamSizeOf } from "./formats.ts";
import { illegalitiesIn } from "./legality.ts";
import type { Team } from "./member.ts";

/** What keeps the team out of a battle. */
export function refusalsOf(team: Team, content: BattleContent, format: FormatEntry): Fault[] {
  return [...sizeFaults(team, format), ...refusalsOfMembers(team, content, format)];
}

/** The same for a team that may yet grow. */
export function refusalsOfMembers(team: Team, content: BattleContent, format: FormatEntry): Fault[] {
  return [
    ...levelFaults(team, format),
    ...bannedIn(team, content, format),
    ...overLimitsIn(team, content, format),
    ...brokenClausesIn(team, content, format),
    ...(format.legal ? illegalitiesIn(team, content, format) : []),
  ];
}

/** What a check of the team also reports, though a battle against a bot allows it. */
export function objectionsTo(team: Team, content: BattleContent, format: FormatEntry): Fault[] {
  return [
    ...(format.legal === undefined ? illegalitiesIn(team, content, format) : []),
    ...(format.random_teams ? neverDealt(team, content, format) : []),
  ];
}

function sizeFaults({ length }: Team, format: FormatEntry): Fault[] {
  const { least, most } = teamSizeOf(format);
  if (length >= least && length <= most) return [];
  const rule = least === most ? `exactly ${most}` : length < least ? `at least ${least}` : `at most ${most}`;
  return [{ message: `The team has ${countOf(length, "creature")}, and ${format.name} takes ${rule}.` }];
}

function levelFaults(team: Team, { max_level: most, name: where }: FormatEntry): Fault[] {
  if (most === undefined) return [];
  return team.flatMap(({ name, level }, creature): Fault | [] =>
    level > most
      ? {
          creature,
          part: "level",
          message: `${name} is at level ${level}, and the most in ${where} is ${most}.`,
        }
      : [],
  );
}

function neverDealt(team: Team, content: BattleContent, format: FormatEntry): Fault[] {
  const sets = setsOf(format, content);
  const isDealt = (build: Build): boolean =>
    basesOf(entry(content.species, build.species), content).some(({ id: species }) =>
      sets?.get(species)?.some(({ item = null, moves }) => {
        const dealt = asBrought({ ...build, species, item, moves }, content);
        const hasMoves = build.moves.every((move) => dealt.moves.includes(move));
        return dealt.species === build.species && item === build.item && hasMoves;
      }),
    );
  const creature = team.findIndex((build) => !isDealt(build));
  const stray = team[creature];
  if (sets === undefined || stray === undefined) return [];
  const message = `${format.name} deals its own teams, and never deals this ${nameOf(content.species, stray.species)}.`;
  return [{ creature, message }];
}
