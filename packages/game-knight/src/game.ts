import { type Game, paragraph } from "@turnlog/core";
import { canAdopt } from "./adoption.ts";
import { beats } from "./beats.ts";
import { bot } from "./bot.ts";
import { checkContent, checkPlayable } from "./check-content.ts";
import { type Command, commandSchemas } from "./commands.ts";
import { type Content, contentSchema } from "./content.ts";
import { decide } from "./decide.ts";
import { type Event, eventSchemas, eventSchemas1 } from "./events.ts";
import { evolve } from "./evolve.ts";
import { narrate } from "./narrate.ts";
import { prompt } from "./prompt.ts";
import { scene } from "./scene.ts";
import { initial, type State } from "./state.ts";
import { summary } from "./summary.ts";
import { RULES_1, RULES_2 } from "./versions.ts";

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
