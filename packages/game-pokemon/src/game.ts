import { type Game, paragraph } from "@turnlog/core";
import { SPECIES_TRIAL_FLAGS } from "@turnlog/formulas";
import { canAdopt } from "./adoption.ts";
import { analysis } from "./analysis.ts";
import { arena } from "./arena.ts";
import { beats } from "./beats.ts";
import { bot } from "./bot.ts";
import { checkContent, checkPlayable } from "./check-content.ts";
import { type Command, commandSchemas } from "./commands.ts";
import { completeContent } from "./complete-content.ts";
import { type Content, contentSchema } from "./content.ts";
import { decide } from "./decide.ts";
import { dex } from "./dex.ts";
import { duels } from "./duel.ts";
import { type Event, eventSchemas } from "./events.ts";
import { evolve } from "./evolve.ts";
import { narrate } from "./narrate.ts";
import { prompt } from "./prompt.ts";
import { ratings } from "./ratings.ts";
import { scene } from "./scene.ts";
import { initial, type State } from "./state.ts";
import { summary } from "./summary.ts";
import { trials } from "./trial.ts";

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
