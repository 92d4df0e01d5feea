/** The tables of a story. A pack that writes none of them has none. */
import { optional } from "@turnlog/battle-content";
import { image, label, optionalTable, reference } from "@turnlog/core";
import * as Type from "typebox";
import { SCENE_STEPS, scene } from "./steps.ts";
import { onlyIf } from "./tests.ts";
import { told } from "./texts.ts";

const steps = (description: string): ReturnType<typeof scene> =>
  Type.Array(scene(description).items, { maxItems: SCENE_STEPS, default: [], description });

export const people = optionalTable(
  "person",
  {
    at: reference("places", { description: "Where this person is." }),
    ...optional({
      description: told("A line for the menu and the dex."),
      sprite: image("It is shown while this person speaks."),
      in: label({
        description: "A house or a corner of the place. The menu lists all who are in one together.",
      }),
      action: label({ description: 'What the menu offers, for a thing. By default, "Talk to NAME".' }),
      if: onlyIf("The person is there only while this holds."),
    }),
    scene: steps("What happens when the player talks to this person."),
  },
  "Those whom the player can talk to, and things to look at.",
  { "x-lapses": true, "x-instead": { says: 'Write "scene", as in scene: [{say: Hello}].' } },
);

export const scenes = optionalTable(
  "scene",
  { steps: steps("What happens in it.") },
  "Scenes that any other can `play`.",
  { "x-lapses": true, "x-short": "steps" },
);

export const quests = optionalTable(
  "quest",
  {
    if: onlyIf("It is in the journal while this holds."),
    hint: told("What to do next."),
  },
  "What the journal lists.",
  { "x-lapses": true },
);
