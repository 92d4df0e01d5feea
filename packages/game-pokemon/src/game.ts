import { type Game, paragraph } from "@turnlog/core";
import { SPECIES_TRIAL_FLAGS } from "@turnlog/formulas";
import { canAdopt } from "./adoption.ts";
import { analysis } from "./analysis.ts";
import { arena } from "./arena.ts";
import { bot } from "./bot.ts";
import { checkContent, checkPlayable } from "./check-content.ts";
import { completeContent } from "./complete-content.ts";
import { decide } from "./decide.ts";
import { dex } from "./dex.ts";
import { duels } from "./duel.ts";
import { type Command, commandSchemas } from "./model/commands.ts";
import { type Content, contentSchema } from "./model/content.ts";
import { type Event, eventSchemas } from "./model/events.ts";
import { evolve } from "./model/evolve.ts";
import { initial, type State } from "./model/state.ts";
import { ratings } from "./ratings.ts";
import { trials } from "./trial.ts";
import { beats } from "./view/beats.ts";
import { narrate } from "./view/narrate.ts";
import { prompt } from "./view/prompt.ts";
import { scene } from "./view/scene.ts";
import { summary } from "./view/summary.ts";

export const pokemon: Game<Content, State, Command, Event> = {
  id: "pokemon",
  title: "Pokémon",
  rules: 1,
  stateVersion: 1,
  classicPack: "pokemon-classic",
  schemas: { content: contentSchema, commands: commandSchemas, events: eventSchemas },
  checkContent,
  checkPlayable,
  completeContent,
  canAdopt,
  initial,
  decide,
  evolve,
  prompt,
  narrate,
  beats,
  scene,
  welcome: ({ story }) => paragraph(story.banner, "banner"),
  goodbye: ({ story }) => paragraph(story.goodbye),
  summary,
  bot,
  trialFlags: SPECIES_TRIAL_FLAGS,
  trials,
  duels,
  ratings,
  analysis,
  arena,
  dex,
};
