import { type CommandOf, command, nullable, shape, whole } from "@turnlog/core";
import * as Type from "typebox";
import { MAX_STACK } from "../content/tests.ts";
import { challenges, creature, party, trialFields } from "./events.ts";

const text = Type.String();
const count = whole(1, MAX_STACK);
/** The party is healed first, as by the command `heal`. */
const heal = Type.Optional(Type.Boolean());

export const worldCommandSchemas = [
  command("start-trial", trialFields),
  command("take-challenges", { challenges }),
  command("name-trainer", { name: text }),
  command("choose-starter", { species: text }),
  command("go", { place: text }),
  command("heal", {}),
  command("challenge", { trainer: text, heal }),
  command("find-wild", { species: Type.Optional(text), place: Type.Optional(text), heal }),
  command("buy", { item: text, count }),
  command("sell", { item: text, count }),
  /** With no creature, it plays the item's scene. */
  command("use-item", { item: text, creature: Type.Optional(creature) }),
  command("hold-item", { item: nullable(text), creature }),
  command("claim-victory", {}),
  command("arrange-party", { party }),
  command("recall-move", { move: text, creature }),
  command("forget-move", { move: text }),
  command("decline-move", {}),
  command("swap-moves", { swaps: Type.Array(shape({ creature, forget: text, learn: text })) }),
  command("start-naming", { creature }),
  command("name-creature", { name: text }),
  command("talk", { person: text }),
  /** Goes on with a scene, from a speech or a shop. With `skip`, no speech is told up to the next question. */
  command("continue", { skip: Type.Optional(Type.Boolean()) }),
  /** By its place among all that the step has, from 0. */
  command("answer", { answer: whole(0) }),
  /** For a scene that takes, trades or teaches. Null declines. One that knows four moves must `forget` one. */
  command("pick-creature", { creature: nullable(creature), forget: Type.Optional(text) }),
] as const;

export type WorldCommand = CommandOf<typeof worldCommandSchemas>;
