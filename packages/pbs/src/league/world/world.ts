/** A game's maps as the places, trainers and people of a pack. */
import type { Content, Place, Step } from "@turnlog/campaign";
import { findEntry, NAME_LIMIT } from "@turnlog/core";
import { stemOf } from "../../pokemon/ids.ts";
import { cut } from "../../read/notes.ts";
import { type Area, wildListOf } from "../dex/encounters.ts";
import { blocksOf, everyBlock } from "../events/blocks.ts";
import type { Lexicon } from "../events/context.ts";
import { plainName } from "../events/speech.ts";
import { changesAnything, everyStep, rewritten } from "../events/steps.ts";
import { Switches } from "../events/switches.ts";
import { groupBy } from "../library/group-by.ts";
import { looseIds, type Trainer } from "../library/library.ts";
import type { GameData, GameMap } from "../maps/data-folder.ts";
import type { MapMetadata } from "../maps/metadata.ts";
import { blocksIn, type Geography, geographyOf, type Locality } from "./geography.ts";
import { hierarchyOf } from "./hierarchy.ts";
import { furnish } from "./locality.ts";
import { type Translated, translated } from "./scenes.ts";
import { startersAmong } from "./starters.ts";
import { type EventResult, resultOf } from "./tally.ts";
import { folded, type Story, tidied } from "./tidy.ts";
import { leadingUp } from "./trainers.ts";

export interface World extends Story {
  readonly final: Trainer;
  /** Nothing if no event gives one. */
  readonly starters: { readonly species: readonly string[]; readonly level: number } | undefined;
  readonly results: readonly EventResult[];
  /** The map that each place is named for, by the place's id. */
  readonly maps: ReadonlyMap<string, GameMap>;
  readonly mapsUsed: number;
  readonly mapCount: number;
}

export interface WorldSource {
  readonly data: GameData;
  readonly metadata: MapMetadata;
  readonly areas: readonly Area[];
  readonly lexicon: Lexicon;
  /** The game's tables, with these species as its starters. With none, it has those that the import would choose. */
  contentWith(starters: readonly string[] | undefined): Content;
}

const WEATHERS: Readonly<Record<string, string>> = {
  rain: "rain",
  storm: "rain",
  heavyrain: "rain",
  sun: "sun",
  sandstorm: "sandstorm",
  snow: "hail",
  blizzard: "hail",
};
/** A first gift that lies more places than this from the start is no starter. */
const STARTER_WITHIN = 4;
const FLOOR = /^B?\d{1,2}F\b/;

/** Nothing if the maps lead to no trainer, since a game is won by beating one. */
export function worldOf({ data, metadata, areas, lexicon, contentWith }: WorldSource): World | undefined {
  const wildOn = (map: number): Area | undefined => areas.find((area) => area.map === map);
  const geography = geographyOf(data, metadata, (map) => wildOn(map) !== undefined);
  if (geography === undefined) return undefined;
  const { localities, first } = geography;
  const maps = localities.flatMap((locality) => locality.maps);
  const commonEvents = data.commonEvents.map(blocksOf);
  const pages = [
    ...maps.flatMap(({ events }) => events.flatMap((event) => event.pages)),
    ...geography.prologue.map(({ page }) => page),
  ];
  const switches = new Switches(data.system, [...pages.map(blocksIn), ...commonEvents].flatMap(everyBlock));
  const script = { lexicon, switches, commonEvents };
  const prologue = geography.prologue.map(({ map, event, page }) =>
    translated(map, { id: event, name: "", pages: [page] }, script),
  );
  const inWorld = maps.flatMap((map) => distinct(map).map((event) => translated(map, event, script)));
  const starters = startersAmong(
    [...prologue, ...inWorld],
    localities.slice(STARTER_WITHIN).flatMap((locality) => locality.maps),
  );
  const events = groupBy(starters?.events ?? [...prologue, ...inWorld], ({ map }) => map);

  const cleared = new Set(
    inWorld.flatMap(({ scenes }) =>
      scenes.flatMap(({ steps }) => everyStep(steps).flatMap(({ clear }) => clear ?? [])),
    ),
  );
  const nameOf = (map: GameMap): string => {
    const own = plainName(metadata.of(map.id, "Name") ?? map.name) || `Map ${map.id}`;
    return FLOOR.test(own)
      ? cut(`${plainName(data.map(map.parent)?.name ?? "")} ${own}`, NAME_LIMIT).trim()
      : own;
  };
  const context = {
    switches,
    starters,
    first,
    nameOf,
    personIds: looseIds(),
    isCleared: (flag: string) => cleared.has(flag),
  };
  const placeIds = looseIds();
  const ids = new Map(localities.map(({ map }) => [map, placeIds.take(stemOf(nameOf(map)) || "place")]));
  const furnished = localities.map((locality) => {
    const id = ids.get(locality.map) ?? "";
    return {
      id,
      locality,
      ...furnish(
        id,
        locality,
        locality.maps.flatMap((map) => events.get(map) ?? []),
        context,
      ),
    };
  });
  const hierarchy = hierarchyOf(furnished.map(({ opponents }) => opponents));
  if (hierarchy === undefined) return undefined;

  const content = contentWith(starters?.species);
  const positions = positionsOf(localities, metadata);
  const places = furnished.map(({ id, locality, hasHealer, shop, stock, finds, cutscenes }, index): Place => {
    const queue = hierarchy.queues[index] ?? [];
    const isTown = hasHealer || index === 0;
    const gym = isTown && queue.at(-1)?.badge ? queue.at(-1)?.id : undefined;
    const [area, ways] = [
      wildOn(locality.map.id),
      locality.neighbours.map((map) => ({ to: ids.get(map) ?? "" })),
    ];
    const trainers = queue.map((each) => each.id).filter((each) => each !== gym);
    return {
      ...{
        id,
        name: nameOf(locality.map),
        kind: isTown ? "town" : "route",
        position: positions.get(locality),
        shop,
        stock,
        finds,
        gym,
      },
      ways: ways.length > 0 ? ways : undefined,
      trainers: trainers.length > 0 ? trainers : undefined,
      wild: area && wildListOf(area),
      weather: findEntry(content.conditions, weatherOf(locality, metadata))?.id,
      on_arriving: cutscenes.length > 0 ? [{ play: id }] : undefined,
    };
  });
  const sceneIds = looseIds();
  const story: Story = {
    places,
    trainers: hierarchy.queues.flat(),
    people: furnished.flatMap(({ people }) => people),
    scenes: furnished.map(({ id, locality, cutscenes }) => ({
      id: sceneIds.take(id),
      name: nameOf(locality.map),
      steps: [...cutscenes],
    })),
    onStart: [...(starters?.steps ?? []), ...openingSteps(geography, events)],
  };
  const { final } = hierarchy;
  const asContent = ({ onStart, ...tables }: Story): Content => ({
    ...content,
    ...tables,
    campaign: { ...content.campaign, start: places[0]?.id, final: final.id, on_start: onStart },
  });
  return {
    ...folded(
      tidied(story, asContent, (flag) => switches.isAuthors(flag)),
      sceneIds,
    ),
    final,
    starters,
    results: [...prologue, ...inWorld].flatMap((each) => resultOf(each) ?? []),
    maps: new Map([...ids].map(([map, id]) => [id, map])),
    mapsUsed: maps.length,
    mapCount: data.mapCount,
  };
}

/** A scene that starts on any of several tiles is the same event on each. */
function distinct({ events }: GameMap): GameMap["events"] {
  const isOwnBusiness = (page: GameMap["events"][number]["pages"][number]): boolean =>
    page.trigger === "talk" && page.selfSwitch !== undefined;
  const groups = groupBy(events, ({ id, pages }) =>
    pages.some(isOwnBusiness) && pages[0]?.trigger === "talk" ? id : JSON.stringify(pages),
  );
  return [...groups.values()].flatMap((copies) => copies.slice(0, 1));
}

/** A prologue's questions are of the player's name and looks, which League has settled or has no use for. */
function openingSteps({ prologue }: Geography, events: ReadonlyMap<GameMap, readonly Translated[]>): Step[] {
  const steps = prologue.flatMap(({ map }) => events.get(map)?.[0]?.scenes[0]?.steps ?? []);
  return rewritten(leadingUp(steps), (step) =>
    step.ask !== undefined && !changesAnything([step]) ? [] : step,
  );
}

/** Where the town map has each place of the first one's region, unless it has most of them in one spot or not at all. */
function positionsOf(
  localities: readonly Locality[],
  metadata: MapMetadata,
): Map<Locality, Place["position"]> {
  const stated = localities.flatMap((locality) => {
    const [region, x = -1, y = -1] = (metadata.of(locality.map.id, "MapPosition") ?? "")
      .split(",")
      .map(Number);
    return [x, y].every((each) => Number.isInteger(each) && each >= 0 && each < 1000)
      ? { locality, region, x, y }
      : [];
  });
  const apart = [
    ...groupBy(
      stated.filter(({ region }) => region === stated[0]?.region),
      ({ x, y }) => `${x} ${y}`,
    ).values(),
  ].flatMap((each) => each.slice(0, 1));
  const [left, top] = [Math.min(...apart.map(({ x }) => x)), Math.min(...apart.map(({ y }) => y))];
  return new Map(
    apart.length * 2 < localities.length
      ? []
      : apart.map(({ locality, x, y }) => [locality, { x: x - left, y: y - top }]),
  );
}

/** Only weather that is there more often than not. */
function weatherOf({ map }: Locality, metadata: MapMetadata): string {
  const [kind = "", chance] = (metadata.of(map.id, "Weather") ?? "").toLowerCase().split(",");
  return Number(chance) > 50 && Object.hasOwn(WEATHERS, kind.trim()) ? (WEATHERS[kind.trim()] ?? "") : "";
}
