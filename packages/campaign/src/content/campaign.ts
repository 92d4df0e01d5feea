/** How a campaign starts and ends. */
import { listOf, MAX_MONEY, optional, ratio } from "@turnlog/battle-content";
import { backdrop, mapOf, prose, reference, shape, sound, whole } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import * as Type from "typebox";
import { challenge } from "./challenges.ts";
import { scene } from "./steps.ts";
import { MAX_STACK } from "./tests.ts";

export const campaign = shape(
  {
    ...optional({
      start: reference("places", { description: "Where it starts. By default, the first place." }),
      final: reference("trainers", {
        description:
          "Beating this trainer wins the game. By default, the last trainer of the last place that has any, unless a scene has an `end`.",
      }),
      level_caps: listOf(
        whole(1, MAX_LEVEL),
        "No creature grows past the first level with no badge, the second with one, and so on.",
        99,
      ),
      challenges: listOf(challenge, "Those that every player must keep."),
      on_start: scene("It is played once the starter is chosen."),
      on_victory: scene("It is played when the final trainer is beaten, before the game is won."),
      picture: backdrop("The title picture."),
      music: sound("The music of the title, and of each place that has none.", "tune"),
      battle_music: sound("The music of each battle whose trainer has none.", "tune"),
    }),
    starting_level: whole(1, MAX_LEVEL, { default: 5, description: "The starter's level." }),
    money: whole(0, MAX_MONEY, { default: 1000, description: "The money at the start." }),
    bag: mapOf(reference("items"), whole(0, MAX_STACK), {
      default: {},
      description: "The items at the start, and how many of each.",
    }),
    experience: Type.Optional(ratio("Multiplies all experience. By default, 1.")),
    story: shape(
      {
        banner: prose({ default: "LEAGUE", description: "The title." }),
        welcome: prose({ default: "Welcome, new trainer!", description: "Follows the title." }),
        starter_offer: prose({
          default: "Choose your first partner.",
          description: "Comes before the starters.",
        }),
        send_off: prose({
          default: "Off you go, {trainer}. Take good care of {creature}.",
          description: "Follows the choice of a starter.",
        }),
        victory: prose({
          default: "{trainer}, you are the champion!",
          description: "Follows the win over the final trainer.",
        }),
        goodbye: prose({ default: "Thanks for playing!", description: "Is said on leaving." }),
      },
      {
        default: {},
        description:
          "Story text. From `starter_offer` on it may hold {trainer}, the player's name, and from `send_off` on {creature}, the first of the party.",
      },
    ),
  },
  {
    default: {},
    "x-instead": {
      nuzlocke: 'Write "challenges: [nuzlocke]", or leave it to each player to pick.',
      difficulty:
        'Turnlog has no setting for difficulty. Raise the trainers\' levels, give them "bot: search", or set "level_caps".',
    },
    description: "How the campaign starts and ends. Its starters are the species with `starter`.",
  },
);
