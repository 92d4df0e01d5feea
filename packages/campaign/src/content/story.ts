/** What a campaign's texts may say of the player. */
import { fillTemplate } from "@turnlog/core";

export const STORY_PLACEHOLDERS = ["trainer", "creature"] as const;

/** A name is missing where there is no save, as in the dex, or no starter yet. */
export function fillStory(text: string, trainer = "Trainer", creature = "your partner"): string {
  return fillTemplate(text, { trainer, creature });
}
