/** Those whom the player fights. */
import { listOf, MAX_MONEY, optional } from "@turnlog/battle-content";
import { backdrop, image, label, reference, shape, sound, table, whole } from "@turnlog/core";
import * as Type from "typebox";
import { CREATURE_LACKS, identityFields, particularFields } from "./creature.ts";
import { scene } from "./steps.ts";
import { onlyIf, stack } from "./tests.ts";
import { told } from "./texts.ts";

const member = shape(
  {
    ...identityFields,
    ...particularFields,
    ...optional({
      if_starter: reference("species", {
        description: "It is on the team only if the player chose this starter, as for a rival.",
      }),
    }),
  },
  { "x-shared": "team-member", "x-instead": CREATURE_LACKS },
);

/** What each of a pair has for themselves. */
const ownFields = optional({
  title: label({ description: "What goes before the name, such as Angler." }),
  prize: whole(0, MAX_MONEY, {
    description: "The money for winning. By default, 40 for each level of the strongest creature.",
  }),
  before: told("What the trainer says before the battle.", {
    "x-expected": "one text (several speeches are a scene, as in on_challenge: [Hello, Shall we?])",
  }),
  after: told("What the trainer says on being beaten.", {
    "x-expected": "one text (several speeches are a scene, as in on_beaten: [Well done, Take care])",
  }),
});

const partner = shape(
  {
    name: label({ description: "The partner's name." }),
    team: Type.Array(member, {
      minItems: 1,
      maxItems: 64,
      description: "The partner's creatures, with the keys of `team`. The two have up to six in all.",
    }),
    ...ownFields,
  },
  { description: "A second trainer, who fights beside this one, two a side." },
);

const trainerFields = {
  team: Type.Array(member, {
    maxItems: 64,
    default: [],
    description: "Up to six creatures, of which the first leads.",
  }),
  ...ownFields,
  ...optional({
    items: listOf(reference("items"), "Medicine to use in battle. Name an item twice for two."),
    bot: Type.Enum(["random", "greedy", "search"], {
      description:
        "Who chooses in battle. By default `search` for a trainer with a badge, and else `greedy`.",
    }),
    budget: whole(1, 100_000, {
      description: "How many lines of play `search` tries for a choice. By default, 1000.",
    }),
    badge: label({ description: "The name of the badge for winning. It makes this trainer a leader." }),
    reward: listOf(stack, "The items for winning."),
    doubles: Type.Boolean({ description: "The battle is two a side." }),
    partner,
    wild: Type.Boolean({
      description:
        "It is a wild boss: one creature with no trainer, which can be caught or fled from. `before` and `after` are then told as story.",
    }),
    last_creature: told("What the trainer says on sending out the last creature."),
    if: onlyIf("The trainer waits at a place only while this holds."),
    on_challenge: scene("It is played before the battle, which `stop` calls off."),
    on_beaten: scene("It is played after the first win over this trainer."),
    sprite: image("It is shown while this trainer speaks."),
    backdrop: backdrop("It is shown behind this trainer's battle, in place of the place's."),
    music: sound("The music of this trainer's battle.", "tune"),
  }),
};

export const trainers = table(
  "trainer",
  trainerFields,
  "The trainers of the campaign. Each is beaten once.",
  {
    "x-instead": {
      double: 'Write "doubles: true".',
      last_pokemon: 'Write "last_creature".',
    },
  },
);
