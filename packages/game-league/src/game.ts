import { type Game, paragraph } from "@turnlog/core";
import { campaignArena } from "./arena/campaign.ts";
import { teamArena } from "./arena/capability.ts";
import { battles } from "./battle-rules.ts";
import { bot } from "./bot.ts";
import { type Command, commandSchemas } from "./commands.ts";
import { checkContent, checkPlayable } from "./content/check/check.ts";
import { type Content, contentSchema } from "./content/content.ts";
import { decide } from "./decide.ts";
import { dex } from "./dex/capability.ts";
import { type Event, eventSchemas } from "./events.ts";
import { evolve } from "./evolve.ts";
import { host } from "./host.ts";
import { matches } from "./match/capability.ts";
import { normalize } from "./normalize.ts";
import { ratings } from "./ratings.ts";
import { initial, type State } from "./state.ts";
import { teams } from "./teams/capability.ts";
import { beats } from "./view/beats.ts";
import { narrate } from "./view/narrate.ts";
import { prompt } from "./view/prompt.ts";
import { scene } from "./view/scene.ts";
import { summary } from "./view/summary.ts";
import { goodbye } from "./view/world/narrate.ts";
import { canAdopt } from "./world/adoption.ts";
import { trials } from "./world/trial.ts";
import { TRIAL_FLAGS } from "./world/trial-flags.ts";

export const league: Game<Content, State, Command, Event> = {
  id: "league",
  title: "League",
  pitch: "the full game, with a party of six, catching, items and a region to cross",
  rules: 2,
  earliestRules: 1,
  stateVersion: 3,
  classicPack: "lantern-league",
  borrows: { game: "pokemon", tables: ["types", "moves", "species"], base: "league-core" },
  schemas: { content: contentSchema, commands: commandSchemas, events: eventSchemas },
  checkContent,
  checkPlayable,
  canAdopt,
  initial,
  decide,
  evolve,
  normalize,
  prompt,
  narrate,
  beats,
  scene,
  welcome: ({ campaign }) => paragraph(campaign.story.banner, "banner"),
  goodbye,
  summary,
  bot,
  battles,
  host,
  dex,
  trialFlags: TRIAL_FLAGS,
  trials,
  teams,
  matches,
  ratings,
  teamArena,
  campaignArena,
};
