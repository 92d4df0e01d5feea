import type { Stack } from "@turnlog/battle";
import type { Event } from "./events.ts";

/** The order of a bag is no rule. Logs may hold a starting bag as its author listed it, which no content keeps. */
export function normalize(event: Event): Event {
  switch (event.type) {
    case "TrainerCreated":
      return { ...event, data: withSortedBag(event.data) };
    case "RoadSkipped":
      return { ...event, data: withSortedBag(event.data) };
    case "BattleStarted":
      return { ...event, data: { ...event.data, player: withSortedBag(event.data.player) } };
    default:
      return event;
  }
}

function withSortedBag<Holder extends { readonly bag?: readonly Stack[] }>(holder: Holder): Holder {
  const { bag } = holder;
  return bag ? { ...holder, bag: bag.toSorted((a, b) => (a.item < b.item ? -1 : 1)) } : holder;
}
