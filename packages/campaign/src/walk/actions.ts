/** All that a player can do between scenes, as actions on facts. */
import { entry, type Path, perContent } from "@turnlog/core";
import type { Content, Item, Place } from "../content/content.ts";
import { START, VICTORY } from "../content/scripts.ts";
import { resaleOf } from "../world/bag.ts";
import { stacksIn } from "../world/opening.ts";
import { finalOf, startersOf, startOf, trainersAt } from "../world/region.ts";
import { conditionOf, conditionOfGate } from "./conditions.ts";
import { type Action, add, all, any, atLeast, fork, not, type Precondition, set, when } from "./model.ts";
import { gain, routinesOf } from "./routines.ts";

/** Talking comes first, so that a plan does what costs nothing before it fights. */
export const actionsOf: (content: Content) => readonly Action[] = perContent((content: Content) => [
  ...opening(content),
  ...conversations(content),
  ...content.items.flatMap((item, index) => uses(item, ["items", index], content)),
  ...journeys(content),
  ...content.places.flatMap((place, index) => [
    ...challenges(place, content),
    ...purchases(place, ["places", index], content),
  ]),
  ...victory(content),
]);

function at(
  place: string,
  content: Content,
  ...needs: readonly Precondition[]
): Pick<Action, "place" | "arrival" | "enabled"> {
  const arrival = routinesOf(content).find({ kind: "arrival", id: place });
  return { place, arrival, enabled: all(atLeast(`visited ${place}`), ...needs) };
}

function opening(content: Content): Action[] {
  const routines = routinesOf(content);
  const start = startOf(content);
  if (start === undefined) return [];
  const starters = startersOf(content).map((species) => ({
    ops: [set(`starter ${species.id}`)],
    act: {
      path: ["species", content.species.indexOf(species)],
      words: `Choosing ${species.name} as the starter`,
    },
  }));
  const ops = [
    set("started"),
    ...(starters.length > 0 ? [fork(...starters)] : []),
    ...stacksIn(content.campaign.bag, content).flatMap(gain),
    routines.entering(start),
    ...routines.call(START),
    ...routines.call({ kind: "arrival", id: start.id }),
  ];
  const act = { path: ["campaign"], words: "The way that the game starts" };
  return [
    {
      command: { type: "choose-starter", species: "" },
      act,
      enabled: not(atLeast("started")),
      ops,
      depth: 0,
    },
  ];
}

function conversations(content: Content): Action[] {
  return (content.people ?? []).map((person, index) => ({
    command: { type: "talk", person: person.id },
    act: { path: ["people", index], words: `Talking to ${person.name} at the wrong time` },
    ...at(person.at, content, conditionOf(person.if, ["people", index])),
    ops: routinesOf(content).find({ kind: "person", id: person.id })?.ops ?? [],
    depth: 1,
  }));
}

/** Its scene, and losing it: sold, eaten or used up. */
function uses(item: Item, path: Path, content: Content): Action[] {
  const { id, name, use, hooks } = item;
  const { ops } = routinesOf(content).find({ kind: "item", id }) ?? {};
  const enabled = atLeast(`item ${id}`);
  const canBeSpent =
    resaleOf(item) > 0 || hooks !== undefined || (use && use.kind !== "key" && use.kind !== "machine");
  const using: Action = {
    command: { type: "use-item", item: id },
    act: { path, words: `Using the ${name} at the wrong time` },
    enabled,
    ops: ops ?? [],
    depth: 1,
  };
  const spending: Action = {
    command: { type: "sell", item: id, count: 1 },
    act: { path, words: `Selling or using up the ${name}` },
    enabled,
    ops: [add(`item ${id}`, -1)],
    depth: 0,
  };
  return [...(ops ? [using] : []), ...(canBeSpent ? [spending] : [])];
}

function journeys(content: Content): Action[] {
  const routines = routinesOf(content);
  const approaches = new Map(content.places.map(({ id }) => [id, [atLeast(`visited ${id}`)]]));
  for (const [index, { id, ways = [] }] of content.places.entries()) {
    for (const [way, gate] of ways.entries()) {
      const isOpen = conditionOfGate(gate, ["places", index, "ways", way]);
      approaches.get(gate.to)?.push(all(atLeast(`visited ${id}`), isOpen));
      approaches.get(id)?.push(all(atLeast(`visited ${gate.to}`), isOpen));
    }
  }
  return content.places.map((place, index) => ({
    command: { type: "go", place: place.id },
    act: { path: ["places", index], words: `Going to ${place.name} at the wrong time` },
    enabled: any(...(approaches.get(place.id) ?? [])),
    ops: [routines.entering(place), ...routines.call({ kind: "arrival", id: place.id })],
    depth: 0,
  }));
}

const trainerIndexes = perContent(
  ({ trainers }: Content) => new Map(trainers.map(({ id }, index) => [id, index])),
);

function challenges(place: Place, content: Content): Action[] {
  const routines = routinesOf(content);
  const queue = trainersAt(place).flatMap((id) => {
    const index = trainerIndexes(content).get(id) ?? -1;
    const trainer = content.trainers[index];
    const path = ["trainers", index];
    return trainer
      ? { trainer, path, waits: all(not(atLeast(`beaten ${id}`)), conditionOf(trainer.if, path)) }
      : [];
  });
  return queue.map(({ trainer, path, waits }, rank) => ({
    command: { type: "challenge", trainer: trainer.id },
    act: { path, words: `Fighting ${trainer.name} at the wrong time` },
    ...at(place.id, content, waits, ...queue.slice(0, rank).map((earlier) => not(earlier.waits))),
    ops: [...routines.call({ kind: "challenge", id: trainer.id }), routines.fight(trainer, path)],
    depth: 0,
  }));
}

function purchases({ id, shop = [], stock = [] }: Place, path: Path, content: Content): Action[] {
  const shelves = [
    { items: shop, isSold: all() },
    ...stock.map((shelf, index) => ({
      items: shelf.items,
      isSold: conditionOf(shelf.if, [...path, "stock", index]),
    })),
  ];
  return shelves.flatMap(({ items, isSold }) =>
    items.map((item): Action => {
      const { name, price = 0 } = entry(content.items, item);
      return {
        command: { type: "buy", item, count: 1 },
        act: { path, words: `Buying the ${name}` },
        ...at(id, content, isSold),
        ops: [when({ kind: "money", least: price }, gain({ item, count: 1 }))],
        depth: 0,
      };
    }),
  );
}

function victory(content: Content): Action[] {
  const final = finalOf(content);
  if (final === undefined) return [];
  const act = { path: ["campaign"], words: "The victory" };
  const ops = [...routinesOf(content).call(VICTORY), set("won")];
  return [{ command: { type: "claim-victory" }, act, enabled: atLeast(`beaten ${final}`), ops, depth: 0 }];
}
