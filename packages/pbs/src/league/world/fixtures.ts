/** The events that League has its own way of doing: healers, shops, and items that lie about. */
import type { Place, Step } from "@turnlog/campaign";
import { runs } from "../events/blocks.ts";
import { testsOf } from "../events/logic.ts";
import { everyStep, flagWrittenBy } from "../events/steps.ts";
import { groupBy } from "../library/group-by.ts";
import { MOST_IN_A_SHOP } from "../library/limits.ts";
import { blocksIn } from "./geography.ts";
import type { Translated } from "./scenes.ts";

function stepsIn({ scenes }: Translated): Step[] {
  return scenes.flatMap(({ steps }) => everyStep(steps));
}

export function isHealer({ event }: Translated): boolean {
  return event.pages.some((page) => runs(/pbSetPokemonCenter/, blocksIn(page)));
}

/** It opens a shop, and has no part in the story. */
export function isShopkeeper(event: Translated): boolean {
  const steps = stepsIn(event);
  return (
    steps.some(({ shop }) => shop) &&
    !steps.some((step) => flagWrittenBy(step) ?? step.give ?? step.take ?? step.battle)
  );
}

/** What they sell, each item from the fewest badges with which it is on any shelf. */
export function stockOf(shopkeepers: readonly Translated[]): Pick<Place, "shop" | "stock"> {
  const shelvesIn = (steps: readonly Step[], badges: number): (readonly [string, number])[] =>
    steps.flatMap((step) => [
      ...(step.shop ?? []).map((item) => [item, badges] as const),
      ...shelvesIn(step.then ?? [], Math.max(badges, step.if?.[0]?.badges ?? 0)),
      ...shelvesIn(step.else ?? [], Math.max(badges, step.if?.[0]?.not?.[0]?.badges ?? 0)),
      ...(step.answers ?? []).flatMap(({ then = [] }) => shelvesIn(then, badges)),
    ]);
  const offers = shopkeepers
    .flatMap(({ scenes }) => scenes.flatMap(({ steps }) => shelvesIn(steps, 0)))
    .sort(([, a], [, b]) => a - b);
  const firsts = [...groupBy(offers, ([item]) => item).values()].flatMap((each) => each.slice(0, 1));
  const shelves = [...groupBy(firsts, ([, badges]) => badges)].map(([badges, items]) => ({
    if: testsOf(badges === 0 || { badges }),
    items: items.map(([item]) => item).slice(0, MOST_IN_A_SHOP),
  }));
  const shop = shelves.find((shelf) => !shelf.if)?.items;
  const stock = shelves.flatMap(({ if: tests, items }) => (tests ? { if: tests, items } : []));
  return { ...(shop && { shop }), ...(stock.length > 0 && { stock }) };
}

/** The item, if the event is one that lies there from the start until it is picked up. */
export function findOf(
  { scenes }: Translated,
  isOwn: (flag: string) => boolean,
): NonNullable<Place["finds"]>[number] | undefined {
  const [scene, another] = scenes.filter(({ steps }) => steps.length > 0);
  const [gift, ...others] = scene?.steps ?? [];
  const { item, count = 1, species } = gift?.give ?? {};
  const isPlain = scene?.condition === true && !another && others.every(({ set }) => set && isOwn(set.name));
  return isPlain && item !== undefined && species === undefined ? { item, count } : undefined;
}
