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
  {
    reason: "A power of 1 stays 1 when it is halved",
    signs: [/"ability":"heatproof"/, /"damage":1,/],
  },
  {
    reason: "Trace does not copy an ability that a foe gains in the turn in which it comes in",
    signs: [/SwitchedIn/, /AbilityChanged/, /\[from\] ability: Trace/],
  },
  {
    reason: "Abilities and items work on a delayed attack as on any other",
    signs: [/The foreseen attack arrives/, /"unaware"|"shell-bell"/],
  },
  {
    reason: "A White Herb does nothing for a holder with Klutz",
    signs: [/"ability":"klutz"/, /enditem.*White Herb/],
  },
  {
    reason: "A called move has its own priority, and not its caller's",
    signs: [/"called":true/, /cant\|.*ability: (Queenly Majesty|Dazzling)/],
  },
  {
    reason: "What changes accuracy does so for every hit of a move",
    signs: [/"move":"triple-(axel|kick)"/, /"wide-lens"|"zoom-lens"|"compound-eyes"/],
  },
  {
    reason: "Spending a stockpile lowers both defenses by its count",
    signs: [/Stockpile keeps track/],
  },
  {
    reason: "Battery does nothing in a single battle",
    signs: [/The foreseen attack arrives/, /"ability":"battery"/],
  },
  {
    reason: "Anger Point acts after an attack's side effect",
    signs: [/ability: Anger Point\n\|-unboost\|[^|]*\|atk/],
  },
];

export function reasonFor({ account }: Difference): string | undefined {
  return KNOWN.find(({ signs }) => signs.every((sign) => sign.test(account)))?.reason;
}
