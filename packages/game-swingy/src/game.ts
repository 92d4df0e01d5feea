import { type Game, line, paragraph } from "@turnlog/core";
import { canAdopt } from "./adoption.ts";
import { bot } from "./bot.ts";
import { checkContent, checkPlayable } from "./check-content.ts";
import { decide } from "./decide.ts";
import { type Command, commandSchemas } from "./model/commands.ts";
import { type Content, contentSchema } from "./model/content.ts";
import { type Event, eventSchemas } from "./model/events.ts";
import { evolve } from "./model/evolve.ts";
import { initial, type State } from "./model/state.ts";
import { beats } from "./view/beats.ts";
import { narrate } from "./view/narrate.ts";
import { prompt, RESERVED_KEYS } from "./view/prompt.ts";
import { scene } from "./view/scene.ts";
import { summary } from "./view/summary.ts";

const CONTROLS = line("A first letter is enough. At any prompt, v swaps the view and e exits.", "quiet");

export const swingy: Game<Content, State, Command, Event> = {
  id: "swingy",
  title: "Swingy",
  rules: 1,
  stateVersion: 1,
  classicPack: "swingy-classic",
  reservedKeys: RESERVED_KEYS,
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
  welcome: ({ story }) => [...paragraph(story.banner, "banner"), CONTROLS],
  goodbye: ({ story }) => paragraph(story.goodbye),
  summary,
  bot,
};
