/** Whether a region can be played to its end, and what in it can never matter. */

import { fieldProblems, inEach, under } from "@turnlog/battle-content";
import {
  type ContentProblem,
  closest,
  contentError,
  contentWarning,
  entry,
  listWords,
  type Path,
} from "@turnlog/core";
import { unplayed } from "../advice/road.ts";
import type { Content, Place, Trainer } from "../content/content.ts";
import { allSteps } from "../content/scripts.ts";
import type { Step } from "../content/steps.ts";
import { withFacts } from "../walk/facts.ts";
import type { Outlook } from "../walk/outlook.ts";
import type { Campaign } from "../world/campaign.ts";
import {
  finalOf,
  type Gate,
  lacksFor,
  needsOf,
  placeOfScript,
  placeOfTrainer,
  startersOf,
  startOf,
  trainersAt,
  trainersInRegion,
  waysFrom,
} from "../world/region.ts";
import { sameBadge } from "../world/tests.ts";
import { priceProblems } from "./scenes.ts";
import { trainerProblems } from "./trainers.ts";

/** A battle cannot start without somebody to fight. */
export function emptyTeams({ trainers }: Content): ContentProblem[] {
  return inEach("trainers", trainers, ({ name, team }) =>
    team.length > 0
      ? []
      : [
          contentError(
            ["team"],
            `${name} has no team. Give it one, such as team: [{species: ..., level: 5}].`,
          ),
        ],
  );
}

export function regionProblems(content: Content, outlook: Outlook): ContentProblem[] {
  const start = startOf(content);
  if (start === undefined) return [];
  return [
    ...startAndEndProblems(content),
    ...inEach("places", content.places, (place) => placeProblems(place, content)),
    ...inEach("trainers", content.trainers, (trainer) => trainerProblems(trainer, content)),
    ...roadProblems(start, withFacts(unplayed(content), outlook.facts, content), content),
  ];
}

function startAndEndProblems(content: Content): ContentProblem[] {
  const final = finalOf(content);
  const problems: ContentProblem[] = [];
  if (startersOf(content).length === 0)
    problems.push(
      contentError(["places", 0], 'The campaign has no starter. Give a species "starter: true".'),
    );
  if (final === undefined && !allSteps(content).some(({ step }) => step.end))
    problems.push(
      contentWarning(
        ["places", 0],
        'No place has a trainer, so the game cannot be won. Add "trainers" or a "gym".',
      ),
    );
  else if (final !== undefined && !trainersInRegion(content).some(({ id }) => id === final))
    problems.push(
      contentError(
        ["campaign", "final"],
        `The game cannot be won, since no place has "${final}" among its "trainers" or as its "gym".`,
      ),
    );
  return problems;
}

function placeProblems(place: Place, content: Content): ContentProblem[] {
  const { id, gym, position } = place;
  const twice = (trainer: string): ContentProblem[] => {
    const first = placeOfTrainer(trainer, content);
    const isRepeated = first !== place || trainersAt(place).filter((each) => each === trainer).length > 1;
    return isRepeated
      ? [
          contentWarning(
            [],
            `"${trainer}" waits at ${first?.name} already, and is beaten only once. For a rematch, write a second trainer.`,
          ),
        ]
      : [];
  };
  const neighbour =
    position &&
    content.places.find((each) => each.position?.x === position.x && each.position.y === position.y);
  return [
    ...inEach("trainers", place.trainers, twice),
    ...inEach("shop", place.shop, (item) => priceProblems(item, content)),
    ...inEach("stock", place.stock, ({ items }) =>
      inEach("items", items, (item) => priceProblems(item, content)),
    ),
    ...under(["weather"], place.weather === undefined ? [] : fieldProblems(place.weather, content)),
    ...inEach("ways", place.ways, ({ to }) =>
      to === id ? [contentWarning(["to"], "This way leads back to where it starts.")] : [],
    ),
    ...(gym !== undefined && entry(content.trainers, gym).badge === undefined
      ? [contentWarning(["gym"], `The leader "${gym}" gives no badge. Give that trainer a "badge".`)]
      : []),
    ...(neighbour && neighbour !== place
      ? [
          contentWarning(
            ["position"],
            `${neighbour.name} is at this position too, so this one is drawn beside it.`,
          ),
        ]
      : []),
  ];
}

/** Only the first obstacle is blamed: all that lies behind a gate which never opens would be noise. */
function roadProblems(start: Place, end: Campaign, content: Content): ContentProblem[] {
  const isReached = (id: string): boolean => end.visited.includes(id);
  const gates = inEach("places", content.places, ({ id, ways }) =>
    inEach("ways", ways, (gate) =>
      isReached(id) || isReached(gate.to) ? gateProblems(gate, end, content) : [],
    ),
  );
  const joined = new Set([start.id, ...allSteps(content).flatMap(({ step }) => step.go ?? [])]);
  for (const id of joined) for (const { to } of waysFrom(id, content)) joined.add(to);
  const islands = inEach("places", content.places, ({ id, name }) =>
    joined.has(id)
      ? []
      : [
          contentError(
            [],
            `${name} cannot be reached: no ways lead to it from ${start.name}. Add "${id}" to the "ways" of a place that can.`,
          ),
        ],
  );
  return [...gates, ...islands];
}

/** Where a key is to be had. Nothing for a scene that belongs to no one place. */
type Source = Place | undefined;

function gateProblems(gate: Gate, end: Campaign, content: Content): ContentProblem[] {
  const { badge = [], item, trainer } = lacksFor(gate, end, content);
  const { places, trainers } = content;
  const staging = (test: (step: Step) => boolean | undefined): Source[] =>
    allSteps(content)
      .filter(({ step }) => test(step))
      .map(({ script }) => placeOfScript(script, content));
  const hosting = (test: (trainer: Trainer) => boolean | undefined): Source[] => [
    ...places.filter((place) => trainersAt(place).some((id) => test(entry(trainers, id)))),
    ...staging(({ battle }) => battle?.trainer !== undefined && test(entry(trainers, battle.trainer))),
  ];
  const problem = (
    path: Path,
    key: Omit<Gate, "to">,
    sources: readonly Source[],
    advice = "",
  ): ContentProblem => {
    const behind = sources.flatMap((place) => (place && !end.visited.includes(place.id) ? place.name : []));
    const why =
      behind.length > 0
        ? `lies behind it or another closed way, at ${listWords([...new Set(behind)], "or")}.`
        : sources.length > 0
          ? "comes only from a part of the story that is never reached."
          : `is nowhere to be had.${advice}`;
    return contentError(
      path,
      `This way never opens: it needs ${needsOf({ ...key, to: gate.to }, end, content)}, which ${why}`,
    );
  };
  const gives = (finds: Place["finds"]): boolean | undefined => finds?.some((find) => find.item === item);
  const badges = trainers.flatMap((each) => each.badge ?? []);
  return [
    ...badge.map((name) => {
      const guess = closest(
        name,
        badges.map((each) => each.replaceAll(" ", "-")),
      )?.replaceAll("-", " ");
      const advice = guess && !sameBadge(guess, name) ? ` Did you mean "${guess}"?` : "";
      return problem(
        ["badge"],
        { badge: [name] },
        hosting((each) => sameBadge(each.badge ?? "", name)),
        advice,
      );
    }),
    ...(item === undefined
      ? []
      : [
          problem(["item"], { item }, [
            ...places.filter(
              ({ finds, shop, stock }) =>
                gives(finds) || shop?.includes(item) || stock?.some(({ items }) => items.includes(item)),
            ),
            ...staging(
              ({ give, trade, shop }) =>
                give?.item === item || trade?.get.item === item || shop?.includes(item),
            ),
            ...hosting(({ reward }) => gives(reward)),
          ]),
        ]),
    ...(trainer === undefined
      ? []
      : [
          problem(
            ["trainer"],
            { trainer },
            hosting(({ id }) => id === trainer),
          ),
        ]),
  ];
}
