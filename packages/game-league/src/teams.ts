import type { Team } from "@turnlog/battle";
import {
  atLevelOf,
  atTheirLines,
  findFormat,
  formatOf,
  formatsOf,
  formatTeam,
  idleEntriesIn,
  levelIn,
  objectionsTo,
  randomTeamIn,
  readPaste,
  refusalsOf,
  rulebookOf,
  setsOf,
  USUAL_FORMAT,
} from "@turnlog/battle";
import type { FormatEntry } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { partyOf } from "@turnlog/campaign";
import { refuse, type TeamFormat, type Teams } from "@turnlog/core";
import { BOTS, USUAL_BOT } from "./bots/bots.ts";
import { exhibition } from "./bots/host.ts";
import { setsLevels } from "./match/fair-team.ts";
import { type Command, teamSchema } from "./model/commands.ts";
import { battleIn, campaignIn, type State } from "./model/state.ts";

export const teams: Teams<Content, State, Command, Team> = {
  schema: teamSchema,
  bots: BOTS,
  formats: (content) => formatsOf(content).map((format) => outlineOf(format, content)),
  format(content, typed) {
    const format = findFormat(content, typed);
    return format && outlineOf(format, content);
  },
  read(text, content, id) {
    const { creatures, problems } = readPaste(text, content);
    if (problems.length > 0) return { problems };
    const format = formatOf(content, id);
    const team = creatures.map(({ build }) => build);
    const refusals = refusalsOf(team, content, format);
    return {
      team: atLevelOf(format, team),
      illegalities: atTheirLines([...refusals, ...objectionsTo(team, content, format)], creatures),
      refusals: atTheirLines(refusals, creatures),
      idle: idleEntriesIn(creatures, content),
    };
  },
  write: formatTeam,
  random: (content, random, level, id) =>
    randomTeamIn(formatOf(content, id), rulebookOf(content), random, level),
  levelOf: (team) => Math.round(team.reduce((sum, { level }) => sum + level, 0) / team.length),
  teamIn(state, side) {
    const campaign = side === "player" ? campaignIn(state) : undefined;
    const team = campaign ? partyOf(campaign) : battleIn(state)?.[side].team.map(({ brought }) => brought);
    return team?.length ? team.map(({ build }) => build) : undefined;
  },
  opening: (both, bot, format) => exhibition(both, bot ?? USUAL_BOT, format),
  botIn: (state) => (state.phase === "exhibition" ? (state.bot ?? USUAL_BOT) : undefined),
  formatIn: (state) => battleIn(state)?.format?.id ?? USUAL_FORMAT,
};

function outlineOf(format: FormatEntry, content: Content): TeamFormat {
  const { id, name, description, random_teams: dealsTeams = false } = format;
  return {
    id,
    name,
    description,
    dealsTeams,
    usualLevel: setsLevels(format) ? null : levelIn(format),
    checkLevel(level) {
      if (format.random_teams && setsOf(format, content))
        return refuse(`In ${name} each species has its own level.`);
      const allowed = levelIn(format, level);
      const rule = format.level === undefined ? "at most" : "always";
      return allowed === level ? undefined : refuse(`In ${name} the level is ${rule} ${allowed}.`);
    },
  };
}
