/** One place of the pack, from the events of its maps. */
import { flagsIn, levelOf, MAX_STACK, type Person, type Place, type Step } from "@turnlog/campaign";
import { NAME_LIMIT } from "@turnlog/core";
import { type Ids, stemOf } from "../../pokemon/ids.ts";
import { cut } from "../../read/notes.ts";
import { anyOf, branching, testsOf } from "../events/logic.ts";
import { everyStep, flagWrittenBy } from "../events/steps.ts";
import type { Switches } from "../events/switches.ts";
import { groupBy } from "../library/group-by.ts";
import { MOST_FINDS, MOST_TRAINERS } from "../library/limits.ts";
import type { GameMap } from "../maps/data-folder.ts";
import { findOf, isHealer, isShopkeeper, stockOf } from "./fixtures.ts";
import type { Locality } from "./geography.ts";
import { type Cutscene, cutscenesOf, residentOf } from "./people.ts";
import { type Translated, withGiftsGuarded } from "./scenes.ts";
import type { Starters } from "./starters.ts";
import { leadingUp, type Opponent, withoutTrainers } from "./trainers.ts";

export interface SiteContext {
  readonly switches: Switches;
  readonly starters: Starters | undefined;
  /** The map on which the game begins. */
  readonly first: GameMap;
  readonly personIds: Ids;
  nameOf(map: GameMap): string;
  isCleared(flag: string): boolean;
}

export interface Furnished extends Pick<Place, "shop" | "stock" | "finds"> {
  readonly hasHealer: boolean;
  readonly opponents: readonly Opponent[];
  readonly people: readonly Person[];
  /** What plays by itself here. It is played on arriving, and after any scene here that may have made it due. */
  readonly cutscenes: readonly Step[];
}

const SCENERY = "Look around";

/** `id` is the place's, and that of the shared scene of its cutscenes. */
export function furnish(
  id: string,
  locality: Locality,
  events: readonly Translated[],
  context: SiteContext,
): Furnished {
  const { switches, starters, first, nameOf, personIds, isCleared } = context;
  const findIn = (each: Translated): ReturnType<typeof findOf> =>
    findOf(each, (flag) => !switches.isAuthors(flag));
  const finds = [
    ...groupBy(
      events.flatMap((each) => findIn(each) ?? []),
      ({ item }) => item,
    ),
  ]
    .map(([item, stacks]) => ({
      item,
      count: Math.min(
        MAX_STACK,
        stacks.reduce((sum, { count }) => sum + count, 0),
      ),
    }))
    .slice(0, MOST_FINDS);
  const isFound = (each: Translated): boolean => finds.some(({ item }) => item === findIn(each)?.item);
  const others = events.filter((each) => !isHealer(each) && !isShopkeeper(each) && !isFound(each));

  const parts = others.map((source) => {
    let marks = 0;
    const mark = (): string => switches.ofEvent(source.map, source.event.id, `done ${++marks}`);
    const { opponents, rest } = withoutTrainers(source, starters);
    const scenes = rest.scenes.map((scene) => ({
      ...scene,
      steps: withGiftsGuarded(scene.steps, { isLive: scene.isLive, isCleared, mark }),
    }));
    return {
      map: source.map,
      opponents: opponents.map((each) => ({
        ...each,
        before: withGiftsGuarded(leadingUp(each.before), { isLive: true, isCleared, mark }),
      })),
      resident: residentOf({ ...rest, scenes }),
      cutscenes: cutscenesOf({ ...rest, scenes }, mark),
    };
  });

  const stepsOf = (cutscenes: readonly Cutscene[]): Step[] =>
    cutscenes.flatMap(({ isDue, steps }) => branching(isDue, steps));
  const isOutside = (map: GameMap): boolean => map === locality.map || map === first;
  const isAutomatic = ({ map }: (typeof parts)[number], { steps }: Cutscene): boolean =>
    isOutside(map) || everyStep(steps).every((step) => flagWrittenBy(step) ?? step.if);
  const automatic = parts
    .toSorted((a, b) => Number(b.map === first) - Number(a.map === first))
    .flatMap((part) => part.cutscenes.filter((each) => isAutomatic(part, each)));
  const cutscenes = stepsOf(automatic);
  const triggers = new Set(cutscenes.flatMap((step) => flagsIn(step.if ?? [])));
  const followed = (steps: readonly Step[]): Step[] =>
    everyStep(steps).some((step) => triggers.has(flagWrittenBy(step) ?? ""))
      ? [...steps, { play: id }]
      : [...steps];
  const person = (name: string, fields: Omit<Person, "id" | "name" | "at">): Person => ({
    id: personIds.take(stemOf(name) || "somebody"),
    name,
    at: id,
    ...fields,
    scene: followed(fields.scene),
  });

  const entrances = [...groupBy(parts, ({ map }) => map)].flatMap(([map, inside]) => {
    const due = inside.flatMap((part) => part.cutscenes.filter((each) => !isAutomatic(part, each)));
    const action = cut(`Go into ${nameOf(map)}`, NAME_LIMIT).trim();
    return due.length > 0
      ? person(nameOf(map), {
          action,
          if: testsOf(anyOf(...due.map(({ isDue }) => isDue))),
          scene: stepsOf(due),
        })
      : [];
  });
  const residents = parts.flatMap(({ map, resident }) => {
    if (resident === undefined) return [];
    const { name, action, isThere, steps, isScenery } = resident;
    const room =
      map === locality.map || nameOf(map) === nameOf(locality.map)
        ? isScenery
          ? SCENERY
          : undefined
        : nameOf(map);
    return person(name, { in: room, action, if: testsOf(isThere), scene: [...steps] });
  });
  const opponents = [
    ...groupBy(
      parts.flatMap((part) => part.opponents),
      ({ trainer }) => trainer.id,
    ).values(),
  ]
    .flatMap(commonest)
    .sort((a, b) => levelOf(a.trainer) - levelOf(b.trainer))
    .slice(-MOST_TRAINERS)
    .map((each) => ({ ...each, after: followed(each.after) }));
  return {
    ...stockOf(events.filter(isShopkeeper)),
    ...(finds.length > 0 && { finds }),
    hasHealer: events.some(isHealer),
    opponents,
    people: [...entrances, ...residents],
    cutscenes,
  };
}

/** One trainer may be fought by many events of a place, and is met once. */
function commonest(copies: readonly Opponent[]): Opponent[] {
  const alike = [...groupBy(copies, ({ after }) => JSON.stringify(after)).values()];
  return alike.sort((a, b) => b.length - a.length)[0]?.slice(0, 1) ?? [];
}
