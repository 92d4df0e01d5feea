import { findEntry, type Random, TurnlogError } from "@turnlog/core";
import type { Content, Enemy } from "../model/content.ts";
import type { Event } from "../model/events.ts";

type Location = Content["locations"][number];

const PLAIN_LOCATION: Location = { id: "the-road", name: "The Road" };

export function travel({ locations, enemies }: Content, random: Random): Event {
  const location = locations.length > 0 ? random.pick(locations) : PLAIN_LOCATION;
  const enemy = random.pick(enemies.filter(({ boss }) => !boss));
  return { type: "LocationReached", data: { location: location.id, enemy: enemy.id } };
}

/** A location is only scenery, so one that the packs have dropped can be plain. */
export function locationOf(id: string, content: Content): Location {
  return findEntry(content.locations, id) ?? PLAIN_LOCATION;
}

export function bossOf({ enemies }: Content): Enemy {
  const found = enemies.find(({ boss }) => boss);
  if (found === undefined) throw new TurnlogError("The game's content has no boss.");
  return found;
}
