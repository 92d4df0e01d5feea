import type { Rulebook } from "@turnlog/battle";
import { battleFields, itemFields } from "@turnlog/battle-content";
import { shape, table } from "@turnlog/core";
import * as Type from "typebox";
import { campaign } from "./campaign.ts";
import { places } from "./places.ts";
import { scene } from "./steps.ts";
import { people, quests, scenes } from "./story.ts";
import { trainers } from "./trainers.ts";

const { fallback_move, ...tables } = battleFields;

const onUse = Type.Optional(scene("It is played when the player uses the item from the bag."));
const items = table("item", { ...itemFields, on_use: onUse }, "The items.");

export const contentSchema = shape(
  { ...tables, items, places, trainers, people, scenes, quests, campaign, fallback_move },
  {
    "x-loose-ids": true,
    "x-instead": {
      language: "Turnlog's own words are in English only. Names and texts can be in any language.",
      npcs: 'Write "people".',
    },
  },
);

export type Content = Type.Static<typeof contentSchema>;
export type Item = Content["items"][number];
export type Place = Content["places"][number];
export type Trainer = Content["trainers"][number];
export type Person = NonNullable<Content["people"]>[number];
export type Quest = NonNullable<Content["quests"]>[number];
export type CampaignRules = Rulebook<Content>;
