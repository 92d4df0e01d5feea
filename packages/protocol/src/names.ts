/** How Showdown writes ids, creatures and their health. */
import type { CreatureView, PreviewedCreature, Subject, Vitals } from "@turnlog/battle";
import type { BattleContent } from "@turnlog/battle-content";
import { nameOf, type Side } from "@turnlog/core";

export const PLAYERS: Readonly<Record<Side, string>> = { player: "p1", opponent: "p2" };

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

/** The protocol has no way to escape its separators. */
export function toText(text: string): string {
  return text.replaceAll("|", "¦").replace(/[\r\n]+/g, " ");
}

export function lineOf(...parts: readonly (string | number | undefined)[]): string {
  return parts.flatMap((part) => (part === undefined ? [] : `|${toText(String(part))}`)).join("");
}

export function identOf({ side, position, name }: Subject): string {
  return `${PLAYERS[side]}${position === null ? "" : "ab".charAt(position)}: ${toText(name)}`;
}

export function detailsOf(
  creature: PreviewedCreature & Partial<CreatureView>,
  content: BattleContent,
): string {
  const { species, level, gender, terastallized, teraType } = creature;
  return [
    nameOf(content.species, species),
    level !== 100 && `L${level}`,
    gender && (gender === "male" ? "M" : "F"),
    terastallized && teraType && `tera:${nameOf(content.types, teraType)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function healthOf({ hp, maxHp, status }: Vitals): string {
  return hp === 0 ? "0 fnt" : `${hp}/${maxHp} ${STATUSES.get(status) ?? ""}`.trim();
}
