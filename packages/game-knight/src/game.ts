import { type Game, paragraph } from "@turnlog/core";
import { canAdopt } from "./adoption.ts";
import { bot } from "./bot.ts";
import { checkContent, checkPlayable } from "./check-content.ts";
import { decide } from "./decide.ts";
import { type Command, commandSchemas } from "./model/commands.ts";
import { type Content, contentSchema } from "./model/content.ts";
import { type Event, eventSchemas, eventSchemas1 } from "./model/events.ts";
import { evolve } from "./model/evolve.ts";
import { initial, type State } from "./model/state.ts";
import { RULES_1, RULES_2 } from "./rules/versions.ts";
import { beats } from "./view/beats.ts";
import { narrate } from "./view/narrate.ts";
import { prompt } from "./view/prompt.ts";
import { scene } from "./view/scene.ts";
import { summary } from "./view/summary.ts";

export const knight: Game<Content, State, Command, Event> = {
  id: "knight",
  title: "Knight",
  rules: 2,
  stateVersion: 2,
  classicPack: "knight-classic",
  schemas: { content: contentSchema, commands: commandSchemas, events: eventSchemas },
  checkContent,
  checkPlayable,
  canAdopt,
  initial,
  decide: (state, command, content, random) => decide(RULES_2, state, command, content, random),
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

/** For the saves and logs that began under it. */
export const knightRules1: typeof knight = {
  ...knight,
  rules: 1,
  schemas: { ...knight.schemas, events: eventSchemas1 },
  decide: (state, command, content, random) => decide(RULES_1, state, command, content, random),
};
