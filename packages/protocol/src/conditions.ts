/** Conditions by Showdown's names. Clients throw on one that they do not know, so any other goes untold. */
import type { SeatEventData } from "@turnlog/battle";
import type { BattleContent } from "@turnlog/battle-content";
import { entry, nameOf } from "@turnlog/core";
import { identOf, lineOf, PLAYERS, STATUSES, type Trainers } from "./names.ts";

const named = (names: Readonly<Record<string, string>>): ReadonlyMap<string, string> =>
  new Map(Object.entries(names));

const WEATHERS: ReadonlyMap<string, string> = named({
  rain: "RainDance",
  sun: "SunnyDay",
  sandstorm: "Sandstorm",
  hail: "Hail",
  snow: "Snowscape",
  "heavy-rain": "PrimordialSea",
  "harsh-sun": "DesolateLand",
  "strong-winds": "DeltaStream",
});

export const VOLATILES: ReadonlyMap<string, string> = named({
  "aqua-ring": "Aqua Ring",
  charged: "Charge",
  cheered: "move: Dragon Cheer",
  confusion: "confusion",
  cursed: "Curse",
  disabled: "Disable",
  drowsy: "move: Yawn",
  embargoed: "Embargo",
  encored: "Encore",
  "fired-up": "Flash Fire",
  floating: "Magnet Rise",
  focused: "move: Focus Energy",
  "heal-blocked": "move: Heal Block",
  identified: "Foresight",
  imprisoning: "move: Imprison",
  infatuation: "Attract",
  keen: "move: Laser Focus",
  "knocked-down": "Smack Down",
  lifted: "Telekinesis",
  nightmare: "Nightmare",
  octolocked: "move: Octolock",
  rooted: "move: Ingrain",
  salted: "Salt Cure",
  seeded: "move: Leech Seed",
  "seen-through": "move: Miracle Eye",
  silenced: "Throat Chop",
  "slow-start": "Slow Start",
  substitute: "Substitute",
  syrupy: "Syrup Bomb",
  tarred: "Tar Shot",
  taunted: "move: Taunt",
  tormented: "Torment",
  uproar: "Uproar",
});

/** Those of the field and of a side that have the same name there as here. */
export const SHARED: ReadonlySet<string> = new Set([
  ...["electric", "grassy", "misty", "psychic"].map((kind) => `${kind}-terrain`),
  ...["trick-room", "magic-room", "wonder-room", "gravity", "mud-sport", "water-sport"],
  ...["reflect", "light-screen", "aurora-veil", "safeguard", "mist", "tailwind", "lucky-chant"],
  ...["stealth-rock", "spikes", "toxic-spikes", "sticky-web"],
]);

const GUARDS = [
  "protected",
  "spiked-guard",
  "poisoned-guard",
  "royal-guard",
  "obstructing",
  "burning-guard",
  "silken-guard",
];
const CHARGES = ["charging", "high-up", "carrying", "underground", "underwater", "vanished"];

export function conditionLine(
  hasStarted: boolean,
  { condition: id, who, side, move }: SeatEventData["ConditionStarted"],
  trainers: Trainers,
  content: BattleContent,
): string | undefined {
  const [status, weather, volatile] = [STATUSES.get(id), WEATHERS.get(id), VOLATILES.get(id)];
  const change = hasStarted ? "start" : "end";
  if (weather) return lineOf("-weather", hasStarted ? weather : "none");
  if (SHARED.has(id)) {
    const name = `move: ${entry(content.conditions, id).name}`;
    return side
      ? lineOf(`-side${change}`, `${PLAYERS[side]}: ${trainers[side]}`, name)
      : lineOf(`-field${change}`, name);
  }
  if (who === undefined) return undefined;
  const moveName = move === null ? undefined : nameOf(content.moves, move);
  if (status) return lineOf(hasStarted ? "-status" : "-curestatus", identOf(who), status);
  if (volatile)
    return lineOf(
      `-${change}`,
      identOf(who),
      volatile,
      hasStarted && id === "disabled" ? moveName : undefined,
    );
  if (!hasStarted) return undefined;
  if (id === "recharging") return lineOf("-mustrecharge", identOf(who));
  if (GUARDS.includes(id)) return lineOf("-singleturn", identOf(who), "Protect");
  return CHARGES.includes(id) && moveName ? lineOf("-prepare", identOf(who), moveName) : undefined;
}
