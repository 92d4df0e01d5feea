/** Which maps a game's world has, and which of them are places. */
import { type Block, blocksOf, CODE, destinationsIn, runs } from "../events/blocks.ts";
import type { GameData, GameMap } from "../maps/data-folder.ts";
import type { MapMetadata } from "../maps/metadata.ts";
import type { EventPage } from "../maps/rxdata.ts";

export interface Locality {
  /** The map that it is named for. */
  readonly map: GameMap;
  /** That map, and the houses and floors that are folded into it. */
  readonly maps: readonly GameMap[];
  readonly neighbours: readonly GameMap[];
}

export interface Geography {
  /** In order of their distance from the start, which is in the first. */
  readonly localities: readonly Locality[];
  /** The map on which the player first stands. */
  readonly first: GameMap;
  /** What is played before that, on maps that are only a stage for it. */
  readonly prologue: readonly { readonly map: GameMap; readonly event: number; readonly page: EventPage }[];
}

/** A game that still opens in Essentials' own demo has this town next to its start. */
const DEMO_TOWN = "Lappet Town";
const LONGEST_PROLOGUE = 8;

const pageBlocks = new WeakMap<EventPage, Block[]>();

export function blocksIn(page: EventPage): Block[] {
  const blocks = pageBlocks.get(page) ?? blocksOf(page.commands);
  pageBlocks.set(page, blocks);
  return blocks;
}

function pagesOn({ events }: GameMap): EventPage[] {
  return events.flatMap(({ pages }) => pages);
}

export function geographyOf(
  data: GameData,
  metadata: MapMetadata,
  hasWild: (map: number) => boolean,
): Geography | undefined {
  const exitsFrom = (map: GameMap, isTaken: (page: EventPage) => boolean): GameMap[] =>
    [
      ...metadata.neighboursOf(map.id),
      ...pagesOn(map)
        .filter(isTaken)
        .flatMap((page) => destinationsIn(blocksIn(page))),
    ].flatMap((id) => (id === map.id ? [] : (data.map(id) ?? [])));
  const worldFrom = (start: GameMap): GameMap[] => {
    const reached = new Set([start]);
    for (const map of reached) for (const next of exitsFrom(map, () => true)) reached.add(next);
    return [...reached];
  };
  const opening = openingOf(data);
  const home = data.map(Number.parseInt(metadata.of(0, "Home") ?? "", 10));
  const isDemo = (start: GameMap): boolean => worldFrom(start).some(({ name }) => name === DEMO_TOWN);
  const isMisled = opening && home && isDemo(opening.first) && !isDemo(home);
  const first = isMisled ? home : (opening?.first ?? home);
  if (first === undefined) return undefined;

  const maps = worldFrom(first);
  // The metadata and the encounters of a number often outlive its map, so a dead end with a counter is a house.
  const isHouse = (map: GameMap): boolean => {
    const exits = new Set(exitsFrom(map, () => true));
    const hasCounter = pagesOn(map).some((page) => runs(/pbSetPokemonCenter|pbPokemonMart/, blocksIn(page)));
    return exits.size === 1 && [...exits][0]?.id === map.parent && hasCounter;
  };
  const isPlace = (map: GameMap): boolean =>
    metadata.neighboursOf(map.id).length > 0 ||
    ((/^(true|y|1)/i.test(metadata.of(map.id, "Outdoor") ?? "") || hasWild(map.id)) && !isHouse(map));
  const doors = linksAmong(maps, (map) =>
    exitsFrom(
      map,
      ({ trigger, commands }) => trigger === "touch" && !commands.some(({ code }) => code === CODE.choices),
    ),
  );
  const anyLinks = linksAmong(maps, (map) => exitsFrom(map, () => true));
  const owners = ownersOf(maps, maps.filter(isPlace), [doors, anyLinks]);
  const ownerOf = (map: GameMap): GameMap => owners.get(map) ?? first;
  const places = [...new Set(maps.map(ownerOf))];
  const ways = waysAmong(
    places,
    [doors, anyLinks].map((links) => links.map(([from, to]): Link => [ownerOf(from), ownerOf(to)])),
  );
  const localities = places.map((map) => ({
    map,
    maps: [map, ...maps.filter((each) => each !== map && ownerOf(each) === map)],
    neighbours: ways.flatMap(([from, to]) => (from === map ? to : [])),
  }));
  return { localities, first, prologue: isMisled ? [] : (opening?.prologue ?? []) };
}

/** A map that runs a scene by itself and then moves the player on is no part of the world. */
function openingOf(data: GameData): Pick<Geography, "first" | "prologue"> | undefined {
  const prologue: Geography["prologue"][number][] = [];
  let first = data.map(data.system.start);
  while (first && prologue.length < LONGEST_PROLOGUE) {
    const map = first;
    const hasDoors = pagesOn(map).some(
      (page) => page.trigger === "touch" && destinationsIn(blocksIn(page)).length > 0,
    );
    const [scene] = map.events.flatMap(({ id: event, pages: [page] }) => {
      const isAtOnce =
        page?.trigger === "autorun" && page.switches.length === 0 && !page.variable && !page.selfSwitch;
      const next = isAtOnce && destinationsIn(blocksIn(page)).findLast((id) => id !== map.id);
      return next && data.map(next) ? { map, event, page, next } : [];
    });
    if (scene === undefined || hasDoors) break;
    prologue.push(scene);
    first = data.map(scene.next);
  }
  return first && { first, prologue };
}

type Link = readonly [from: GameMap, to: GameMap];

function linksAmong(maps: readonly GameMap[], exitsFrom: (map: GameMap) => GameMap[]): Link[] {
  return maps.flatMap((from) => [...new Set(exitsFrom(from))].map((to): Link => [from, to]));
}

/** Each map belongs to the nearest place, by doors if it has any. Of two as near, it is the one that it is inside of. */
function ownersOf(
  maps: readonly GameMap[],
  places: readonly GameMap[],
  tiers: readonly (readonly Link[])[],
): Map<GameMap, GameMap> {
  const owners = new Map(
    (places.length > 0 ? places : maps.filter(({ parent }) => parent === 0)).map((map) => [map, map]),
  );
  for (const links of tiers) {
    const bothWays = links.flatMap(([from, to]): Link[] => [
      [from, to],
      [to, from],
    ]);
    for (let size = -1; size < owners.size; ) {
      size = owners.size;
      const offers = bothWays.flatMap(([from, to]) => {
        const owner = owners.get(from);
        return owner && !owners.has(to)
          ? { to, owner, isParent: to.parent === from.id || to.parent === owner.id }
          : [];
      });
      for (const { to, owner, isParent } of offers) if (isParent || !owners.has(to)) owners.set(to, owner);
    }
  }
  return owners;
}

/** Every door is a way. A ferry or a scene that moves the player is one only where nothing else joins the two. */
function waysAmong(
  places: readonly GameMap[],
  [doors = [], others = []]: readonly (readonly Link[])[],
): Link[] {
  const groups = new Map(places.map((place) => [place, new Set([place])]));
  const ways = new Map<string, Link>();
  const join = ([from, to]: Link): void => {
    const way: Link = places.indexOf(from) < places.indexOf(to) ? [from, to] : [to, from];
    ways.set(way.map(({ id }) => id).join(), way);
    const group = new Set([...(groups.get(from) ?? []), ...(groups.get(to) ?? [])]);
    for (const place of group) groups.set(place, group);
  };
  for (const link of doors) if (link[0] !== link[1]) join(link);
  for (const link of others) if (!groups.get(link[0])?.has(link[1])) join(link);
  return [...ways.values()];
}
