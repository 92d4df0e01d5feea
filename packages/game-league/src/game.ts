import { type Content, checkContent } from "@turnlog/campaign";
import type { Game } from "@turnlog/core";
import { campaignArena } from "./arena/campaign.ts";
import { teamArena } from "./arena/capability.ts";
import { bot } from "./bot.ts";
import { leagueForPlayers } from "./for-players.ts";
import { matches } from "./match/capability.ts";
import type { Command } from "./model/commands.ts";
import type { Event } from "./model/events.ts";
import type { State } from "./model/state.ts";
import { ratings } from "./ratings.ts";

export const league: Game<Content, State, Command, Event> = {
  ...leagueForPlayers,
  bot,
  checkContent,
  matches,
  ratings,
  arena: { ...teamArena, campaign: campaignArena },
};
