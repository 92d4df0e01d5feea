/** PBS does not say where trainers stand or how maps join, so everything goes on one road, in order of level. */

import { levelOf } from "@turnlog/campaign";
import { NAME_LIMIT } from "@turnlog/core";
import { stemOf } from "../../pokemon/ids.ts";
import { STARTING_LEVEL } from "../../pokemon/pack.ts";
import { cut } from "../../read/notes.ts";
import { type Area, wildListOf } from "../dex/encounters.ts";
import { groupBy } from "../library/group-by.ts";
import { looseIds, type Place, type Trainer } from "../library/library.ts";
import { MOST_TRAINERS } from "../library/limits.ts";
import type { RankedTrainer } from "../trainers/trainers.ts";
import type { Inventor } from "./invented.ts";
import type { Stop } from "./stock.ts";

export interface Layout {
  readonly stops: readonly Stop[];
  readonly trainers: readonly Trainer[];
  readonly final: Trainer;
  /** The ids of the routes that fill a gap in the game's levels. */
  readonly invented: ReadonlySet<string>;
}

interface Route extends Area {
  readonly level: number;
  readonly isInvented: boolean;
  readonly trainers: string[];
}

type Sketch = Omit<Place, "id" | "name"> & {
  readonly name?: string;
  readonly level: number;
  readonly isInvented?: boolean;
};

const ROUTES_BETWEEN_TOWNS = 4;
/** A trainer stands among wild creatures that are at most this many levels weaker, where there are any. */
const TRAINER_LEAD = 5;
const TOWN_NAME = /\b(Town|City|Village)$/;

/** Nothing, if there is no trainer. */
export function layOut(
  areas: readonly Area[],
  trainers: readonly RankedTrainer[],
  mapNames: readonly string[],
  inventor: Inventor,
): Layout | undefined {
  const byLevel = trainers.toSorted((a, b) => levelOf(a) - levelOf(b));
  // Later versions of a trainer are rematches.
  const firsts = [...groupBy(byLevel, ({ person }) => person).values()].flatMap((versions) =>
    versions.slice(0, 1),
  );
  const ranked = (rank: RankedTrainer["rank"]): RankedTrainer[] =>
    firsts.filter((each) => each.rank === rank);
  const league = [...ranked("elite"), ...ranked("champion")].slice(-MOST_TRAINERS);
  const final = league.at(-1) ?? byLevel.at(-1);
  if (final === undefined) return undefined;
  const leaders = ranked("leader");
  const finalists = leaders.includes(final) ? [] : league.length > 0 ? league : [final];
  const top = Math.max(...[final, ...leaders, ...finalists].map(levelOf));

  const routes = routesUpTo(top, areas, inventor);
  const late: string[] = [];
  for (const trainer of byLevel.filter((each) => !leaders.includes(each) && !finalists.includes(each))) {
    const route = levelOf(trainer) > top ? undefined : routeFor(levelOf(trainer), routes);
    (route?.trainers ?? late).push(trainer.id);
  }
  const badges = new Map(leaders.map(({ id, name }, index) => [id, badgeOf(name, leaders.slice(0, index))]));
  const sketches: Sketch[] = [
    ...leaders.map((leader): Sketch => ({ kind: "town", gym: leader.id, level: levelOf(leader) })),
    ...(finalists.length > 0
      ? [{ kind: "town", name: "League Hall", trainers: finalists.map(({ id }) => id), level: top } as const]
      : []),
    ...routes.map(routeSketch),
  ].sort((a, b) => a.level - b.level);
  for (let start = 0; start < late.length; start += MOST_TRAINERS) {
    sketches.push({
      kind: "town",
      name: "Veterans' Hall",
      trainers: late.slice(start, start + MOST_TRAINERS),
      level: top,
    });
  }
  const townNames = [...new Set(mapNames)].filter(
    (name) => TOWN_NAME.test(name) && name.length <= NAME_LIMIT && !areas.some((area) => area.name === name),
  );
  return {
    ...joined(withTowns(sketches), townNames, badges),
    trainers: byLevel.map(({ rank, person, version, typeId, typeNumber, ...trainer }) => {
      const badge = badges.get(trainer.id);
      return badge === undefined ? trainer : { ...trainer, badge };
    }),
    final,
  };
}

function badgeOf(name: string, earlier: readonly Trainer[]): string {
  const namesakes = earlier.filter((each) => stemOf(each.name) === stemOf(name)).length;
  const suffix = namesakes > 0 ? ` Badge ${namesakes + 1}` : " Badge";
  return cut(name, NAME_LIMIT - suffix.length).trim() + suffix;
}

/** The game's own, and invented ones wherever a player would have nothing of a fit level to train on. */
function routesUpTo(top: number, areas: readonly Area[], inventor: Inventor): Route[] {
  const own = areas
    .map((area) => ({ ...area, level: meanLevelOf(area), isInvented: false, trainers: [] }))
    .sort((a, b) => a.level - b.level);
  const routes: Route[] = [];
  let count = 0;
  const bridgeTo = (goal: number): void => {
    for (;;) {
      const reached = routes.at(-1)?.level;
      const level = reached === undefined ? STARTING_LEVEL - 2 : reached + 4 + Math.floor(reached / 10);
      if (level >= goal - 1) return;
      routes.push({ ...inventor.area(`Trail ${++count}`, level), level, isInvented: true, trainers: [] });
    }
  };
  for (const route of own) {
    bridgeTo(Math.min(route.level, top));
    routes.push(route);
  }
  bridgeTo(Math.max(top, STARTING_LEVEL));
  return routes;
}

function meanLevelOf({ wild }: Area): number {
  const total = wild.reduce((sum, { weight }) => sum + weight, 0);
  return Math.round(
    wild.reduce((sum, { least, most, weight }) => sum + (weight * (least + most)) / 2, 0) / total,
  );
}

/** The emptiest of those a little below the level, or else the last that is below it. */
function routeFor(level: number, all: readonly Route[]): Route | undefined {
  const routes = all.filter(({ trainers }) => trainers.length < MOST_TRAINERS);
  const below = routes.filter((route) => route.level < level);
  const near = below.filter((route) => route.level >= level - TRAINER_LEAD);
  return (
    near.toReversed().sort((a, b) => a.trainers.length - b.trainers.length)[0] ?? below.at(-1) ?? routes[0]
  );
}

function routeSketch(route: Route): Sketch {
  const { name, level, trainers, isInvented } = route;
  return {
    kind: "route",
    name,
    level,
    isInvented,
    ...(trainers.length > 0 && { trainers }),
    wild: wildListOf(route),
  };
}

/** With a town to start in, and one to heal in wherever the gyms are far apart. */
function withTowns(sketches: readonly Sketch[]): Sketch[] {
  const all: Sketch[] = [{ kind: "town", name: "Home Town", level: 0 }];
  for (const sketch of sketches) {
    const isFar = all.slice(-ROUTES_BETWEEN_TOWNS).every(({ kind }) => kind === "route");
    if (isFar && sketch.kind === "route") all.push({ kind: "town", level: sketch.level });
    all.push(sketch);
  }
  return all;
}

/** Names each place and gives it a way to the next, which a gym closes until it is beaten. */
function joined(
  sketches: readonly Sketch[],
  townNames: string[],
  badges: ReadonlyMap<string, string>,
): Pick<Layout, "stops" | "invented"> {
  const ids = looseIds();
  let towns = 0;
  const named = sketches.map((sketch) => {
    towns += Number(sketch.kind === "town");
    const name = sketch.name ?? townNames.shift() ?? `Town ${towns}`;
    return { ...sketch, name, id: ids.take(stemOf(name) || "place") };
  });
  const stops = named.map(({ level, isInvented, ...place }, index): Stop => {
    const next = named[index + 1];
    const badge = badges.get(place.gym ?? "");
    return {
      level,
      place: next ? { ...place, ways: [{ to: next.id, ...(badge && { badge: [badge] }) }] } : place,
    };
  });
  return { stops, invented: new Set(named.flatMap(({ id, isInvented }) => (isInvented ? id : []))) };
}
