import {
  type Build,
  isBanned,
  levelIn,
  randomTeamIn,
  rulebookOf,
  sensibleBuild,
  type Team,
  teamSizeOf,
  trainingFor,
} from "@turnlog/battle";
import { type Species, teamSpeciesOf } from "@turnlog/battle-content";
import { entry, findEntry, KIND_FIELD, type Random, type TeamEdit, TurnlogError } from "@turnlog/core";
import { STAT_NAMES } from "@turnlog/formulas";
import { hasOwnRules, unfairnessIn } from "../match/fair-team.ts";
import { type Draft, memberAt } from "./draft.ts";
import { effortOf, levelsOf, picksOf } from "./fields.ts";

/** A suggestion may clash with the rest of the team, as by holding the same item. */
const TRIES = 20;

export function edited(draft: Draft, edit: TeamEdit, random: Random): Team {
  const { team, format, content } = draft;
  const { action, member, field, value } = edit;
  if (action === "fill") return filled(draft, random);
  if (action === "set" && field === KIND_FIELD) {
    const species = findEntry(speciesOpenTo(draft), value);
    if (species === undefined) throw new TurnlogError(`${format.name} has no species "${value}".`);
    if (member >= teamSizeOf(format).most) throw new TurnlogError("The team is full.");
    return team.toSpliced(member, 1, suggested(species, member, draft, random));
  }
  const build = memberAt(draft, member);
  if (action === "remove") return team.toSpliced(member, 1);
  if (action === "lead") return [build, ...team.toSpliced(member, 1)];
  if (action === "suggest") {
    const suggestion = suggested(entry(content.species, build.species), member, draft, random);
    return team.with(member, { ...suggestion, name: build.name });
  }
  const changed = withValue(build, edit, draft);
  const isShared = field === "level" && !hasOwnRules(format);
  return team.with(member, changed).map((each) => (isShared ? { ...each, level: changed.level } : each));
}

export function speciesOpenTo({ format, content }: Draft): Species[] {
  return teamSpeciesOf(content).filter(({ id }) => !isBanned(format, "species", id));
}

function withValue(build: Build, { field, value }: TeamEdit, draft: Draft): Build {
  const pick = picksOf(build, draft).find((each) => each.field === field);
  if (pick?.options().some(({ id }) => id === value)) return pick.with(value);
  if (pick) throw new TurnlogError(`${build.name} cannot have "${value}" there.`);
  const numbers = [
    ...levelsOf(build, draft),
    ...STAT_NAMES.map(([stat, name]) => effortOf(build, stat, name)),
  ];
  const number = numbers.find((each) => each.field === field);
  if (number === undefined) throw new TurnlogError(`A creature has no "${field}".`);
  const { label, least, most } = number;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)
    return number.with(Number(value));
  throw new TurnlogError(`${label} must be a whole number from ${least} to ${most}.`);
}

function levelOf({ team, format }: Draft): number {
  return levelIn(format, team[0]?.level);
}

/** How many faults a build would have, or cause in others, if it joined the team. */
function clashesOf(build: Build, { team, format, content }: Draft): number {
  const count = (members: Team): number =>
    unfairnessIn(members, content, format).filter(({ creature }) => creature !== undefined).length;
  return count([...team, build]) - count(team);
}

/** Random sets spread their EVs evenly, which nobody would who could choose. */
function trained(build: Build, { content }: Draft): Build {
  const count = (category: string): number =>
    build.moves.filter((id) => rulebookOf(content).move(id).category === category).length;
  return {
    ...build,
    ...trainingFor(entry(content.species, build.species), count("physical") > count("special")),
  };
}

function suggested(species: Species, member: number, draft: Draft, random: Random): Build {
  const others = { ...draft, team: draft.team.toSpliced(member, 1) };
  const suggest = (): Build =>
    trained(sensibleBuild(species, draft.format, rulebookOf(draft.content), levelOf(draft), random), draft);
  let best = suggest();
  for (let tries = 1; tries < TRIES && clashesOf(best, others) > 0; tries++) {
    const other = suggest();
    best = [other, { ...other, item: null }].reduce(
      (a, b) => (clashesOf(b, others) < clashesOf(a, others) ? b : a),
      best,
    );
  }
  return best;
}

function filled(draft: Draft, random: Random): Team {
  const { format, content } = draft;
  const team = [...draft.team];
  const hasRoom = (): boolean => team.length < teamSizeOf(format).most;
  for (let tries = 0; tries < TRIES && hasRoom(); tries++) {
    for (const build of randomTeamIn(format, rulebookOf(content), random, levelOf(draft)))
      if (hasRoom() && clashesOf(build, { ...draft, team }) === 0) team.push(trained(build, draft));
  }
  return team;
}
