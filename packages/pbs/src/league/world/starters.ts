/** League has the starter chosen before all else. So the game's first gifts become that choice, and leave their events. */
import type { Step } from "@turnlog/campaign";
import { branching } from "../events/logic.ts";
import { everyStep, flagWrittenBy, withBranches } from "../events/steps.ts";
import type { GameMap } from "../maps/data-folder.ts";
import type { Translated } from "./scenes.ts";

export interface Starters {
  readonly species: readonly string[];
  readonly level: number;
  /** What each choice did to the flags, for the start of the game. */
  readonly steps: readonly Step[];
  readonly flags: ReadonlyMap<string, ReadonlyMap<string, number>>;
  /** The events, without the choice. */
  readonly events: readonly Translated[];
}

const MOST_STARTERS = 24;
/** A stronger gift is a prize, in a game whose starter comes from a script that was not understood. */
const STRONGEST_STARTER = 10;

/** `events` are in the order in which they can be come upon. None is given on the maps that are `tooFar`. */
export function startersAmong(
  events: readonly Translated[],
  tooFar: readonly GameMap[],
): Starters | undefined {
  const giftsIn = ({ scenes }: Translated): Step[] =>
    scenes
      .flatMap(({ steps }) => everyStep(steps))
      .filter(({ give }) => give?.species && (give.level ?? 0) <= STRONGEST_STARTER);
  const map = events.find((event) => !tooFar.includes(event.map) && giftsIn(event).length > 0)?.map;
  const gifts = events.filter((event) => event.map === map).flatMap(giftsIn);
  const level = Math.min(...gifts.map(({ give }) => give?.level ?? 0));
  const chosen = new Set(gifts.filter(({ give }) => give?.level === level));
  const species = [...new Set([...chosen].flatMap(({ give }) => give?.species ?? []))].slice(
    0,
    MOST_STARTERS,
  );
  if (species.length === 0) return undefined;

  const effects = new Map<string, Step[]>();
  const isChoice = species.length > 1;
  const without = (steps: readonly Step[]): Step[] => {
    const gift = steps.find((step) => chosen.has(step))?.give?.species;
    if (gift !== undefined && isChoice && !effects.has(gift)) effects.set(gift, steps.filter(flagWrittenBy));
    if (gift !== undefined && isChoice) return [];
    return steps.flatMap((step) => {
      const inner = withBranches(step, without);
      const offersOne = step.ask !== undefined && everyStep([step]).some((each) => chosen.has(each));
      return chosen.has(step) || (offersOne && isChoice) ? [] : inner;
    });
  };
  const rest = events.map((event) =>
    event.map === map
      ? { ...event, scenes: event.scenes.map((scene) => ({ ...scene, steps: without(scene.steps) })) }
      : event,
  );
  const valuesIn = (steps: readonly Step[] = []): Map<string, number> =>
    new Map(steps.flatMap(({ set }) => (set ? [[set.name, set.to ?? 1] as const] : [])));
  return {
    species,
    level,
    steps: species.flatMap((starter) => branching({ starter }, effects.get(starter) ?? [])),
    flags: new Map(species.map((starter) => [starter, valuesIn(effects.get(starter))])),
    events: rest,
  };
}
