import { type Game, line } from "@turnlog/core";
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
import { battleIn, initial, type State } from "./state.ts";
import { teams } from "./teams/capability.ts";
import { beats } from "./view/beats.ts";
import { narrate } from "./view/narrate.ts";
import { prompt } from "./view/prompt.ts";
import { scene } from "./view/scene.ts";
import { summary } from "./view/summary.ts";

export const league: Game<Content, State, Command, Event> = {
  id: "league",
  title: "League",
  rules: 1,
  stateVersion: 1,
  classicPack: "lantern-league",
  borrows: { game: "pokemon", tables: ["types", "moves", "species"], base: "league-core" },
  schemas: { content: contentSchema, commands: commandSchemas, events: eventSchemas },
  checkContent,
  checkPlayable,
  // A battle that is over is still shown with the content that it was fought with.
  canAdopt: (state) => (battleIn(state) ? "later" : "now"),
  initial,
  decide,
  evolve,
  prompt,
  narrate,
  beats,
  scene,
  welcome: () => [line("LEAGUE", "banner")],
  goodbye: () => [],
  summary,
  bot,
  battles,
  host,
  dex,
  teams,
  matches,
  teamArena,
};
