import { type Beat, nameOf } from "@turnlog/core";
import type { Content } from "../../content/content.ts";
import type { Campaign } from "../../world/campaign.ts";
import type { WorldEvent } from "../../world/events.ts";

export function worldBeats(
  { visited, creatures }: Campaign,
  { type, data }: WorldEvent,
  content: Content,
): Beat[] {
  const milestone = (text: string): Beat[] => [{ kind: "milestone", text }];
  switch (type) {
    case "PlaceEntered": {
      const { place } = data;
      return [
        { kind: "arrive", place, name: nameOf(content.places, place), first: !visited.includes(place) },
      ];
    }
    case "LevelGained":
      return [{ kind: "level-up", level: data.level, name: creatures[data.creature]?.build.name }];
    case "Evolved":
      return milestone(
        `${nameOf(content.species, data.from)} evolved into ${nameOf(content.species, data.into)}`,
      );
    case "CreatureCaught":
      return milestone(`Caught ${data.build.name}`);
    case "LeaderBeaten":
      return milestone(`Earned the ${data.badge}`);
    case "GameWon":
      return milestone("Won the game");
    default:
      return [];
  }
}
