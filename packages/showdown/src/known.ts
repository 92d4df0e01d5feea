/** Where League differs from Showdown on purpose. The manual lists the same. */
import type { Difference } from "./compare.ts";

interface KnownDifference {
  readonly reason: string;
  /** All of these are in the account of a step at which it shows. */
  readonly signs: readonly RegExp[];
}

const KNOWN: readonly KnownDifference[] = [
  {
    reason: "An item does not act in the very turn in which Magic Room ends",
    signs: [/fieldend\|move: Magic Room/, /item: /],
  },
  {
    reason: "Unnerve works from the moment its holder is out",
    signs: [/SwitchedIn/, /ability\|.*Unnerve/, /enditem.*\[eat\]/],
  },
  {
    reason: "Lock-On ends when its target leaves, even if that comes back",
    signs: [/lock-on|mind-reader/, /MoveMissed|-miss/],
  },
  {
    reason: "A ghost's Curse never reaches a hidden foe, even with No Guard",
    signs: [/MoveFailed.*"curse"/, /-start.*Curse/],
  },
  {
    reason: "Stomping Tantrum counts every failure but a foe's guard",
    signs: [/"attack","id":"stomping-tantrum"/],
  },
];

export function reasonFor({ account }: Difference): string | undefined {
  return KNOWN.find(({ signs }) => signs.every((sign) => sign.test(account)))?.reason;
}
