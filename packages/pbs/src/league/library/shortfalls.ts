/** The entries of league-core that fall short of their namesakes in Essentials, mostly outside battle. */
import { approximate, EXACT, type Fidelity, missing } from "./fidelity.ts";

type Shortfalls = readonly (readonly [ids: string, fidelity: Fidelity])[];

const CURE_ALLS =
  "full-heal full-restore lum-berry pewter-crunchies rage-candy-bar lava-cookie old-gateau casteliacone lumiose-galette shalour-sable big-malasada";

const SHORTFALLS: Readonly<Record<"abilities" | "items", Shortfalls>> = {
  abilities: [
    ["honey-gather", missing("It gathers no honey.")],
    ["illuminate", missing("It does nothing, since wild creatures come only when they are sought.")],
    ["pickup", approximate("It works in battle, but finds no items afterwards.")],
    [
      "static magnet-pull flash-fire lightning-rod storm-drain hustle pressure vital-spirit synchronize cute-charm compound-eyes super-luck",
      approximate("It works in battle, but does not sway what is met in the wild."),
    ],
  ],
  items: [
    [CURE_ALLS, approximate("From the bag, it does not end confusion.")],
    ["persim-berry", approximate("It works when held, but not from the bag.")],
    ["heal-powder", approximate("It does not end confusion, and costs no friendship.")],
    ["energy-powder energy-root revival-herb", approximate("It costs no friendship.")],
    ["ether max-ether", approximate("It goes to the move that has lost the most PP, with no choice.")],
    ["shed-shell", approximate("It also lets a trapped holder try to flee.")],
  ],
};

export function fidelityOfStandard(table: keyof typeof SHORTFALLS, id: string): Fidelity {
  return SHORTFALLS[table].find(([ids]) => ids.split(" ").includes(id))?.[1] ?? EXACT;
}
