import { type Content, canAdopt, checkPlayable, contentSchema, TRIAL_FLAGS } from "@turnlog/campaign";
import { type Game, paragraph } from "@turnlog/core";
import { analysis } from "./analysis.ts";
import { host } from "./bots/host.ts";
import { builder } from "./builder/capability.ts";
import { challenges } from "./challenges.ts";
import { decide } from "./decide.ts";
import { dex } from "./dex/capability.ts";
import { trials } from "./dex/trials.ts";
import { type Command, commandSchemas } from "./model/commands.ts";
import { type Event, eventSchemas } from "./model/events.ts";
import { evolve } from "./model/evolve.ts";
import { normalize } from "./model/normalize.ts";
import { initial, isExhibition, type State } from "./model/state.ts";
import { battles } from "./search/battle-rules.ts";
import { teams } from "./teams.ts";
import { beats } from "./view/beats.ts";
import { narrate } from "./view/narrate.ts";
import { prompt } from "./view/prompt.ts";
import { scene } from "./view/scene.ts";
import { summary } from "./view/summary.ts";
import { goodbye } from "./view/world/narrate.ts";

/**
 * All that playing and replaying need. A published game holds no more, so that it is less to download. Its opponents
 * come from `host`, and no bot ever takes the player's seat there.
 */
export const leagueForPlayers: Omit<Game<Content, State, Command, Event>, "bot"> = {
  id: "league",
  title: "League",
  pitch: "the full game, with a party of six, catching, items and a region to cross",
  rules: 2,
  earliestRules: 1,
  stateVersion: 6,
  classicPack: "lantern-league",
  libraryPacks: ["league-core", "league-gen9"],
  largePacks: ["national-dex"],
  borrows: { game: "pokemon", tables: ["types", "moves", "species"], base: "league-core" },
  schemas: { content: contentSchema, commands: commandSchemas, events: eventSchemas },
  checkContent: checkPlayable,
  checkPlayable,
  // A battle that is over is still shown with the content that it was fought with.
  canAdopt: (state, content) =>
    isExhibition(state) ? (state.phase === "exhibition" ? "later" : "now") : canAdopt(state, content),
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
  battles,
  host,
  dex,
  trialFlags: TRIAL_FLAGS,
  trials,
  challenges,
  teams,
  builder,
  analysis,
};
