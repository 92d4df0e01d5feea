import type { Content, WorldData, WorldEvent } from "@turnlog/campaign";
import { badgesIn, type Campaign, hasBadge, membersOf, partyOf, sameBadge } from "@turnlog/campaign";
import { type Badge, type Beat, type Figure, findEntry, nameOf, type Staging, TINTS } from "@turnlog/core";
import { typeBadges } from "../parts/sight.ts";
import { speciesFigure } from "./companions.ts";

const CROWN: Badge = { label: "Champion", looks: { ...TINTS.yellow, feature: "spark" } };

export function worldBeats(campaign: Campaign, { type, data }: WorldEvent, content: Content): Beat[] {
  const { visited, creatures } = campaign;
  const milestone = (text: string, staging?: Staging): Beat[] => [{ kind: "milestone", text, staging }];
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
        evolution(data, content),
      );
    case "CreatureCaught":
      return milestone(`Caught ${data.build.name}`);
    case "LeaderBeaten":
      return milestone(`Earned the ${data.badge}`, ceremony(medal(data.badge, content), campaign, content));
    case "CreatureReceived":
      return milestone(`Received ${data.build.name}`);
    case "CreatureLeft":
      return data.how === "lost" ? milestone(`Lost ${creatures[data.creature]?.build.name}`) : [];
    case "ChapterStarted":
      return milestone(data.name, { kind: "chapter" });
    case "RunLost":
      return milestone("Lost the run");
    case "GameWon":
      return milestone(
        data.ending === undefined ? "Won the game" : `Won the game: ${data.ending}`,
        ceremony(CROWN, campaign, content),
      );
    default:
      return [];
  }
}

function figuresOf(ids: readonly string[], content: Content): Figure[] {
  return ids
    .flatMap((id) => findEntry(content.species, id) ?? [])
    .map((each) => speciesFigure(each, content));
}

function evolution(data: WorldData<"Evolved">, content: Content): Staging | undefined {
  const [from, into] = figuresOf([data.from, data.into], content);
  return from && into && { kind: "transformation", from, into };
}

function ceremony(award: Badge, campaign: Campaign, content: Content): Staging {
  const party = partyOf(campaign).map(({ build }) => build.species);
  const collection = badgesIn(content).map((badge) =>
    sameBadge(badge, award.label) || hasBadge(badge, campaign, content) ? medal(badge, content) : null,
  );
  return { kind: "award", award, figures: figuresOf(party, content), collection };
}

/** It has the looks of the commonest type in its leader's team. */
function medal(badge: string, content: Content): Badge {
  const team = membersOf(content.trainers.find((each) => each.badge === badge) ?? { team: [] });
  const types = team.flatMap(({ species }) => findEntry(content.species, species)?.types ?? []);
  const share = (type: string): number => types.filter((each) => each === type).length;
  const commonest = types.toSorted((a, b) => share(b) - share(a)).slice(0, 1);
  return { label: badge, looks: typeBadges(commonest, content)[0]?.looks };
}
