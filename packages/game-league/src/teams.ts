import type { Team } from "@turnlog/battle";
import {
  formatTeam,
  idleEntriesIn,
  illegalitiesIn,
  readPaste,
  recruiterFor,
  rulebookOf,
  USUAL_LEVEL,
} from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { partyOf } from "@turnlog/campaign";
import type { Teams } from "@turnlog/core";
import { BOTS, USUAL_BOT } from "./bots/bots.ts";
import type { Command } from "./commands.ts";
import { exhibition } from "./host.ts";
import { battleIn, campaignIn, type State } from "./state.ts";

export const teams: Teams<Content, State, Command, Team> = {
  bots: BOTS,
  read(text, content) {
    const { creatures, problems } = readPaste(text, content);
    if (problems.length > 0) return { problems };
    return {
      team: creatures.map(({ build }) => build),
      illegalities: illegalitiesIn(creatures, content),
      idle: idleEntriesIn(creatures, content),
    };
  },
  write: formatTeam,
  random: (content, random, level = USUAL_LEVEL) => recruiterFor(rulebookOf(content), level).team(random),
  levelOf: (team) => Math.round(team.reduce((sum, { level }) => sum + level, 0) / team.length),
  teamIn(state, side) {
    const campaign = side === "player" ? campaignIn(state) : undefined;
    const team = campaign ? partyOf(campaign) : battleIn(state)?.[side].team.map(({ member }) => member);
    return team?.length ? team.map(({ build }) => build) : undefined;
  },
  opening: (both, bot) => exhibition(both, BOTS.find((name) => name === bot) ?? USUAL_BOT),
  botIn: (state) => (state.phase === "exhibition" ? (state.bot ?? USUAL_BOT) : undefined),
};
