import { battleProblems, inEach, inTexts, isBattleOnly, under, unplayableBattles } from "@turnlog/battle";
import { type ContentProblem, contentError, entry } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { STORY_PLACEHOLDERS } from "../content/story.ts";
import type { Person } from "../world/trainers.ts";
import { battleFormProblems } from "./forms.ts";
import { emptyTeams, regionProblems } from "./region.ts";

export function checkContent(content: Content): ContentProblem[] {
  return [
    ...checkPlayable(content),
    ...battleProblems(content),
    ...regionProblems(content),
    ...battleOnlyProblems(content),
    ...battleFormProblems(content),
    ...storyProblems(content),
  ];
}

export function checkPlayable(content: Content): ContentProblem[] {
  return [...unplayableBattles(content), ...emptyTeams(content)];
}

/** A creature that was met in such a form would stay in it for good. */
function battleOnlyProblems(content: Content): ContentProblem[] {
  const check = (key: string, id: string): ContentProblem[] => {
    const species = entry(content.species, id);
    const message = `${species.name} exists only in battle. Name its base here, and let that change into it.`;
    return isBattleOnly(species) ? [contentError([key], message)] : [];
  };
  const met = ({ species }: { readonly species: string }): ContentProblem[] => check("species", species);
  return [
    ...inEach("places", content.places, ({ wild }) => inEach("wild", wild, met)),
    ...inEach("trainers", content.trainers, ({ team }) => inEach("team", team, met)),
    ...inEach("species", content.species, ({ evolves }) =>
      inEach("evolves", evolves, ({ into }) => check("into", into)),
    ),
  ];
}

function storyProblems(content: Content): ContentProblem[] {
  const { story } = content.campaign;
  const spoken = (person: Person): ContentProblem[] =>
    inTexts(person, ["before", "after"], STORY_PLACEHOLDERS);
  return [
    ...under(
      ["campaign", "story"],
      [
        ...inTexts(story, ["banner", "welcome"], []),
        ...inTexts(story, ["starter_offer"], ["trainer"]),
        ...inTexts(story, ["send_off", "victory", "goodbye"], STORY_PLACEHOLDERS),
      ],
    ),
    ...inEach("trainers", content.trainers, (trainer) => [
      ...spoken(trainer),
      ...under(["partner"], trainer.partner ? spoken(trainer.partner) : []),
    ]),
    ...inEach("places", content.places, (place) => [
      ...inTexts(place, ["description"], STORY_PLACEHOLDERS),
      ...inEach("ways", place.ways, (way) => inTexts(way, ["closed"], STORY_PLACEHOLDERS)),
    ]),
  ];
}
