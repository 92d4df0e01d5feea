/** How Showdown writes ids, creatures and their health. */
import type { CreatureView, PreviewedCreature, Subject, Vitals } from "@turnlog/battle";
import type { BattleContent } from "@turnlog/battle-content";
import { nameOf, type Side } from "@turnlog/core";

export const PLAYERS: Readonly<Record<Side, string>> = { player: "p1", opponent: "p2" };

/** The players' names. */
export type Trainers = Readonly<Record<Side, string>>;

export const STATS = {
  attack: "atk",
  defense: "def",
  special_attack: "spa",
  special_defense: "spd",
  speed: "spe",
  accuracy: "accuracy",
  evasion: "evasion",
} as const;

export const STATUSES: ReadonlyMap<string | null, string> = new Map(
  Object.entries({ burn: "brn", poison: "psn", toxic: "tox", paralysis: "par", sleep: "slp", freeze: "frz" }),
);

/** Letters of every script count, so that two names in another one stay apart. */
export function toShowdownId(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

const showdownIds = new Map<string, string>();

/** For the content's own ids, which are few enough to remember, and of which every request has forty. */
export function showdownIdOf(id: string): string {
  let known = showdownIds.get(id);
  if (known === undefined) {
    known = toShowdownId(id);
    showdownIds.set(id, known);
  }
  return known;
}

/** The protocol has no way to escape its separators. */
export function toText(text: string): string {
  return /[|\r\n]/.test(text) ? text.replaceAll("|", "¦").replace(/[\r\n]+/g, " ") : text;
}

export function lineOf(...parts: readonly (string | number | undefined)[]): string {
  let line = "";
  for (const part of parts) if (part !== undefined) line += `|${toText(String(part))}`;
  return line;
}

export function identOf({ side, position, name }: Subject): string {
  return `${PLAYERS[side]}${position === null ? "" : "ab".charAt(position)}: ${toText(name)}`;
}

export function detailsOf(
  creature: PreviewedCreature & Partial<CreatureView>,
  content: BattleContent,
  species = creature.species,
): string {
  const { level, gender, terastallized, teraType } = creature;
  let details = nameOf(content.species, species);
  if (level !== 100) details += `, L${level}`;
  if (gender) details += gender === "male" ? ", M" : ", F";
  return terastallized && teraType ? `${details}, tera:${nameOf(content.types, teraType)}` : details;
}

export function healthOf({ hp, maxHp, status }: Vitals): string {
  if (hp === 0) return "0 fnt";
  const ailment = STATUSES.get(status);
  return ailment ? `${hp}/${maxHp} ${ailment}` : `${hp}/${maxHp}`;
}
