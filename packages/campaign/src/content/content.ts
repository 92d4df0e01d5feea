import { battleFields, type Rulebook } from "@turnlog/battle";
import { shape } from "@turnlog/core";
import type * as Type from "typebox";
import { campaign, places, trainers } from "./region.ts";

const { fallback_move, ...tables } = battleFields;

export const contentSchema = shape(
  { ...tables, places, trainers, campaign, fallback_move },
  { "x-loose-ids": true },
);

export type Content = Type.Static<typeof contentSchema>;
export type Place = Content["places"][number];
export type Trainer = Content["trainers"][number];
export type CampaignRules = Rulebook<Content>;
