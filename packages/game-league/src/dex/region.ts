/** The entries of the campaign: places and trainers. */

import type { Content, Place, TeamMember } from "@turnlog/campaign";
import { battlersOf, fightsDoubles, fillStory, prizeOf } from "@turnlog/campaign";
import {
  type DexDetails,
  type DexLink,
  entry,
  factsOf,
  nameOf,
  namesSection,
  percent,
  sameJson,
} from "@turnlog/core";
import { describeTests, onlyWith } from "./conditions.ts";
import { listingOf, listingsOf } from "./listings.ts";
import { placesIn } from "./story.ts";

type Way = NonNullable<Place["ways"]>[number];

/** Each with what a link says of it: its levels, and how often it is met among those that can be by the same test. */
export function encountersIn(
  { wild = [] }: Place,
  content: Content,
): { species: string; label: string; summary: string }[] {
  return wild.map(({ species, level, weight, if: tests }) => {
    const rivals = wild.filter((other) => other.if === undefined || sameJson(other.if, tests));
    const total = rivals.reduce((sum, other) => sum + other.weight, 0);
    const summary = [`${percent(weight / total, 0)} of encounters`, onlyWith(tests, content)];
    return { species, label: `Level ${level}`, summary: summary.filter(Boolean).join(" · ") };
  });
}

export function placeDetails(id: string, content: Content): DexDetails {
  const place = entry(content.places, id);
  const wild = encountersIn(place, content).map(({ species, ...said }) => ({
    ...listingOf("species", species, content),
    ...said,
  }));
  const finds = place.finds?.map(({ item }) => item);
  const people = content.people?.filter(({ at }) => at === id);
  const quests = content.quests?.filter((quest) => placesIn(quest, content).includes(id));
  const stock = (place.stock ?? []).flatMap((shelf) =>
    listingsOf("items", shelf.items, content).map((item) => ({
      ...item,
      summary: onlyWith(shelf.if, content) ?? "",
    })),
  );
  return {
    description: place.description && fillStory(place.description),
    facts: factsOf({ Kind: place.kind, Weather: place.weather && nameOf(content.conditions, place.weather) }),
    sections: [
      { kind: "links", title: "Gym", items: listingsOf("trainers", place.gym ? [place.gym] : [], content) },
      { kind: "links", title: "Wild creatures", items: wild },
      { kind: "links", title: "Trainers", items: listingsOf("trainers", place.trainers, content) },
      { kind: "links", title: "People", items: listingsOf("people", people, content) },
      { kind: "links", title: "Quests", items: listingsOf("quests", quests, content) },
      { kind: "links", title: "Ways", items: waysFrom(place, content) },
      namesSection("Shop", listingsOf("items", place.shop, content)),
      { kind: "links", title: "Sold later", items: stock },
      namesSection("Finds", listingsOf("items", finds, content)),
    ],
  };
}

/** A way is written at only one of its ends. */
function waysFrom({ id, ways = [] }: Place, content: Content): DexLink[] {
  const back = content.places.flatMap((other) =>
    (other.ways ?? []).filter(({ to }) => to === id).map((way): Way => ({ ...way, to: other.id })),
  );
  return [...back, ...ways].map(({ to, badge = [], item, trainer, if: tests }) => {
    const needs = [
      ...badge,
      item && nameOf(content.items, item),
      trainer && `a win over ${nameOf(content.trainers, trainer)}`,
      tests && describeTests(tests, content),
    ].filter(Boolean);
    const listing = listingOf("places", to, content);
    return needs.length > 0
      ? { ...listing, summary: `${listing.summary}. Needs ${needs.join(", ")}` }
      : listing;
  });
}

export function trainerDetails(id: string, content: Content): DexDetails {
  const trainer = entry(content.trainers, id);
  const { title, badge, before, reward, partner, wild } = trainer;
  const places = content.places.filter(({ gym, trainers }) => gym === id || trainers?.includes(id));
  const rewards = reward?.map(({ item }) => item);
  const battle = wild
    ? "A wild boss, which can be caught"
    : fightsDoubles(trainer)
      ? "Two a side"
      : undefined;
  return {
    description: before,
    facts: factsOf({
      Title: title,
      Partner: partner?.name,
      Battle: battle,
      Badge: badge,
      Prize: prizeOf(trainer),
    }),
    sections: [
      ...battlersOf(trainer).map(({ name, team }) => ({
        kind: "links" as const,
        title: partner ? `${name}'s team` : "Team",
        items: team.map((member) => memberLink(member, content)),
      })),
      namesSection("Waits in", listingsOf("places", places, content)),
      namesSection("Reward", listingsOf("items", rewards, content)),
    ],
  };
}

function memberLink(
  { species, level, moves = [], item, if_starter: starter }: TeamMember,
  content: Content,
): DexLink {
  const summary = [
    moves.map((move) => nameOf(content.moves, move)).join(", "),
    item && `Holds ${nameOf(content.items, item)}`,
    starter && `Only against ${nameOf(content.species, starter)}`,
  ];
  return {
    ...listingOf("species", species, content),
    label: `Level ${level}`,
    summary: summary.filter(Boolean).join(" · "),
  };
}
