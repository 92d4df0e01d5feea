import { battleProblems, inEach, inTexts, under, unplayableBattles } from "@turnlog/battle";
import type { ContentProblem } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { STORY_PLACEHOLDERS } from "../content/story.ts";
import { emptyTeams, regionProblems } from "./region.ts";

export function checkContent(content: Content): ContentProblem[] {
  return [
    ...checkPlayable(content),
    ...battleProblems(content),
    ...regionProblems(content),
    ...storyProblems(content),
  ];
}

export function checkPlayable(content: Content): ContentProblem[] {
  return [...unplayableBattles(content), ...emptyTeams(content)];
}

function storyProblems(content: Content): ContentProblem[] {
  const { story } = content.campaign;
  return [
    ...under(
      ["campaign", "story"],
      [
        ...inTexts(story, ["banner", "welcome"], []),
        ...inTexts(story, ["starter_offer"], ["trainer"]),
        ...inTexts(story, ["send_off", "victory", "goodbye"], STORY_PLACEHOLDERS),
      ],
    ),
    ...inEach("trainers", content.trainers, (each) => inTexts(each, ["before", "after"], STORY_PLACEHOLDERS)),
    ...inEach("places", content.places, (place) => [
      ...inTexts(place, ["description"], STORY_PLACEHOLDERS),
      ...inEach("ways", place.ways, (way) => inTexts(way, ["closed"], STORY_PLACEHOLDERS)),
    ]),
  ];
}
