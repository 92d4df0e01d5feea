import {
  checkBuild,
  copyBuild,
  type Fault,
  findFormat,
  objectionsTo,
  parseTeam,
  randomTeamIn,
  readPaste,
  refusalsOf,
  type Team,
} from "@turnlog/battle";
import type { FormatEntry } from "@turnlog/battle-content";
import { diceFor, messageOf, TurnlogError, teamShapeProblem } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import { bundledPackForTeam, noSuchFormat } from "@turnlog/packs/node";
import { optionsFrom, textFrom, wholeFrom, wrongType } from "../arguments.ts";
import { type AdmittedTeam, admit, admittedBefore } from "./admitted-teams.ts";
import { type LoadedLeague, seedFrom } from "./history.ts";

export function formatFrom(given: unknown, { game, games, rules: { content } }: LoadedLeague): FormatEntry {
  const typed = given === undefined || given === null ? undefined : textFrom(given, '"format"');
  const format = findFormat(content, typed);
  if (format) return format;
  throw noSuchFormat(String(typed), { game, games, content }, howToLoad);
}

function howToLoad(pack: string): string {
  return `Load it with loadLeague({ packs: ["${pack}"] }).`;
}

export function readTeam(text: string, { game, games, rules: { content } }: LoadedLeague): Team {
  try {
    return parseTeam(text, content).map(copyBuild);
  } catch (error) {
    const pack = bundledPackForTeam(text, readPaste(text, content).problems.length, game, games);
    if (pack === undefined) throw error;
    throw new TurnlogError(`${messageOf(error)}\nThis team is for a bundled pack. ${howToLoad(pack)}`);
  }
}

export function randomTeam(given: unknown, loaded: LoadedLeague): Team {
  const options = optionsFrom(given, "randomTeam", ["seed", "level", "format"], '{ seed: "1" }');
  const { game, rules } = loaded;
  const format = formatFrom(options.format, loaded);
  const level = options.level === undefined ? undefined : wholeFrom(options.level, '"level"', 1, MAX_LEVEL);
  const refusal = level && game.teams?.format(rules.content, format.id)?.checkLevel(level);
  if (refusal) throw new TurnlogError(refusal.refused, { nextStep: 'Leave out "level".' });
  return randomTeamIn(format, rules, diceFor(seedFrom(options.seed)).bot(0), level).map(copyBuild);
}

export function checkTeam(team: unknown, options: unknown, loaded: LoadedLeague): string[] {
  // In `teams.map(league.checkTeam)` the second argument is an index.
  const named = optionsFrom(
    typeof options === "number" ? {} : options,
    "checkTeam",
    ["format"],
    '{ format: "doubles" }',
  );
  const format = formatFrom(named.format, loaded);
  const { content } = loaded.rules;
  assertShapeOfTeam(team, "The team", loaded);
  const unsound = unsoundIn(team, loaded);
  const faults =
    unsound.length > 0
      ? unsound
      : [...refusalsOf(team, content, format), ...objectionsTo(team, content, format)];
  return sentencesOf(faults, team);
}

/** The same as `teamFrom`, for a team that the format must allow. */
export function admittedTeamFrom(
  given: unknown,
  what: string,
  format: FormatEntry,
  loaded: LoadedLeague,
): AdmittedTeam {
  const known = admittedBefore(given, format);
  if (known) return known;
  const team = teamFrom(given, what, loaded);
  const refusals = refusalsOf(team, loaded.rules.content, format);
  if (refusals.length === 0) return admit(given, team, format, loaded.rules);
  throw new TurnlogError(
    [`${what} cannot fight in ${format.name}.`, ...sentencesOf(refusals, team)].join("\n"),
  );
}

function sentencesOf(faults: readonly Fault[], team: Team): string[] {
  return faults
    .toSorted((a, b) => (a.creature ?? -1) - (b.creature ?? -1))
    .map(({ creature, message }) =>
      creature === undefined ? message : `Creature ${creature + 1} (${team[creature]?.name}): ${message}`,
    );
}

/** A checked copy, since a battle must not change when its caller's objects do. */
export function teamFrom(given: unknown, what: string, loaded: LoadedLeague): Team {
  assertShapeOfTeam(given, what, loaded);
  const [fault] = unsoundIn(given, loaded);
  if (fault) throw new TurnlogError(`${what} cannot fight. ${fault.message}`);
  return given.map(copyBuild);
}

function assertShapeOfTeam(given: unknown, what: string, { game }: LoadedLeague): asserts given is Team {
  if (!Array.isArray(given))
    throw wrongType(what, "a list of creatures, as parseTeam() and randomTeam() give", given);
  const problem = teamShapeProblem(game, given);
  if (problem !== undefined) throw new TurnlogError(`${what} cannot fight: ${problem}.`);
}

/** The creatures that have the right shape, and still cannot fight. */
function unsoundIn(team: Team, { rules }: LoadedLeague): Fault[] {
  return team.flatMap((build, creature) => {
    const refusal = checkBuild(build, rules.content);
    return refusal ? { creature, message: refusal.refused } : [];
  });
}
