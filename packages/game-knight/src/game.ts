import { type Game, paragraph } from "@turnlog/core";
import { canAdopt } from "./adoption.ts";
import { beats } from "./beats.ts";
import { bot } from "./bot.ts";
import { checkContent, checkPlayable } from "./check-content.ts";
import { type Command, commandSchemas } from "./commands.ts";
import { type Content, contentSchema } from "./content.ts";
import { decide } from "./decide.ts";
import { type Event, eventSchemas } from "./events.ts";
import { evolve } from "./evolve.ts";
import { narrate } from "./narrate.ts";
import { prompt } from "./prompt.ts";
import { scene } from "./scene.ts";
import { initial, type State } from "./state.ts";
import { summary } from "./summary.ts";

export const knight: Game<Content, State, Command, Event> = {
  id: "knight",
  title: "Knight",
  rules: 1,
  stateVersion: 1,
  classicPack: "knight-classic",
  schemas: { content: contentSchema, commands: commandSchemas, events: eventSchemas },
  checkContent,
  checkPlayable,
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
};
