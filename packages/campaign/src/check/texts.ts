/** Placeholders that will not be filled in. */
import { inEach, inTexts, under } from "@turnlog/battle-content";
import { type ContentProblem, contentError, contentWarning, toId } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { allSteps } from "../content/scripts.ts";
import { countersIn, STORY_PLACEHOLDERS } from "../content/texts.ts";
import type { Battler } from "../world/trainers.ts";
import { flagsSetIn } from "./mentions.ts";

export function textProblems(content: Content): ContentProblem[] {
  const { story } = content.campaign;
  const counters = flagsSetIn(content);
  const told = <Key extends string>(
    owner: Partial<Record<NoInfer<Key>, string>>,
    ...keys: Key[]
  ): ContentProblem[] => [
    ...inTexts(owner, keys, STORY_PLACEHOLDERS),
    ...keys.flatMap((key) =>
      countersIn(owner[key] ?? "")
        .filter((name) => !counters.has(toId(name)))
        .map((name) => contentWarning([key], `{#${name}} is no counter: no step sets it or adds to it.`)),
    ),
  ];
  const spoken = (battler: Battler): ContentProblem[] => told(battler, "before", "after");
  const ofTheStory = [
    ...inEach("people", content.people, (person) => told(person, "description")),
    ...inEach("quests", content.quests, (quest) => told(quest, "hint")),
    ...inEach("trainers", content.trainers, (trainer) => told(trainer, "last_creature")),
    ...allSteps(content).flatMap(({ step, path }) =>
      under(path, [
        ...told(step, "say", "tell", "ask"),
        ...inEach("answers", step.answers, (each) => told(each, "answer")),
      ]),
    ),
  ];
  return [
    ...ofTheStory.map(({ path, message }) => contentError(path, message)),
    // Packs that have always loaded may hold one in these, so it stays a warning.
    ...under(
      ["campaign", "story"],
      [
        ...inTexts(story, ["banner", "welcome"], []),
        ...inTexts(story, ["starter_offer"], ["trainer"]),
        ...told(story, "send_off", "victory", "goodbye"),
      ],
    ),
    ...inEach("trainers", content.trainers, (trainer) => [
      ...spoken(trainer),
      ...under(["partner"], trainer.partner ? spoken(trainer.partner) : []),
    ]),
    ...inEach("places", content.places, (place) => [
      ...told(place, "description"),
      ...inEach("ways", place.ways, (way) => told(way, "closed")),
    ]),
  ];
}
