/** What a campaign's texts may say of the player. */
import { fillTemplate, prose } from "@turnlog/core";
import type * as Type from "typebox";

export const STORY_PLACEHOLDERS = ["trainer", "creature"] as const;
const COUNTER = /\{#([^{}]{1,64})\}/g;

export function told(description: string, options: Type.TSchemaOptions = {}): Type.TString {
  return prose({ description: `${description} It may hold {trainer} and {creature}.`, ...options });
}

/** A name is missing where there is no save, as in the dex, or no starter yet. */
export function fillStory(
  text: string,
  trainer = "Trainer",
  creature = "your partner",
  counter: (name: string) => number = () => 0,
): string {
  const counted = text.replace(COUNTER, (_, name: string) => String(counter(name)));
  return fillTemplate(counted, { trainer, creature });
}

export function countersIn(text: string): string[] {
  return [...text.matchAll(COUNTER)].map(([, name = ""]) => name);
}
