/** What is compared after every step, as flat facts by name. */
import { toID } from "@pkmn/sim";
import { SIDES, type Side } from "@turnlog/core";

/** The conditions of a creature that both engines keep, by Showdown's id. Any other shows only in what it does. */
export const VOLATILES: Readonly<Record<string, string>> = {
  aquaring: "aqua-ring",
  attract: "infatuation",
  confusion: "confusion",
  curse: "cursed",
  defensecurl: "curled",
  destinybond: "destiny-bond",
  disable: "disabled",
  embargo: "embargoed",
  encore: "encored",
  focusenergy: "focused",
  gastroacid: "suppressed",
  imprison: "imprisoning",
  ingrain: "rooted",
  laserfocus: "keen",
  leechseed: "seeded",
  magnetrise: "floating",
  minimize: "minimized",
  nightmare: "nightmare",
  perishsong: "perishing",
  stockpile: "stockpiled",
  substitute: "substitute",
  taunt: "taunted",
  throatchop: "silenced",
  torment: "tormented",
  yawn: "drowsy",
};
const COMPARED = new Set(Object.values(VOLATILES));

export type Snapshot = Readonly<Record<string, string>>;

export interface CreatureFacts {
  readonly hp: number;
  readonly status: string | null;
  readonly item: string | null;
  readonly pp: readonly number[];
}

export interface SideFacts {
  readonly team: readonly CreatureFacts[];
  readonly active: number;
  readonly ability: string | null;
  readonly types: readonly string[];
  readonly volatiles: readonly string[];
  readonly stages: Readonly<Record<string, number | undefined>>;
  readonly conditions: readonly string[];
  readonly choices: readonly string[];
}

export interface Facts {
  readonly winner: Side | null | undefined;
  readonly turn: number;
  readonly field: readonly string[];
  readonly sides: Readonly<Record<Side, SideFacts>>;
}

/** Once a battle is decided Showdown stops wherever it is, so only the winner counts. */
export function snapshotOf({ winner, turn, field, sides }: Facts): Snapshot {
  if (winner !== undefined) return { winner: String(winner) };
  const facts: Record<string, string> = {
    winner: "none yet",
    turn: String(turn),
    field: String(field.toSorted()),
  };
  for (const seat of SIDES) {
    const { team, active, ability, types, volatiles, stages, conditions, choices } = sides[seat];
    facts[`${seat} active`] = String(active + 1);
    facts[`${seat} side`] = String(conditions.toSorted());
    for (const [index, { hp, status, item, pp }] of team.entries()) {
      const name = `${seat} ${index + 1}`;
      facts[`${name} hp`] = String(hp);
      if (hp === 0) continue;
      facts[`${name} status`] = status ?? "none";
      facts[`${name} item`] = toID(item) || "none";
      facts[`${name} pp`] = String(pp);
    }
    if (team[active]?.hp) {
      facts[`${seat} ability`] = toID(ability);
      facts[`${seat} types`] = String(types.map(toID).sort());
      facts[`${seat} conditions`] = String(volatiles.filter((id) => COMPARED.has(id)).sort());
      facts[`${seat} stages`] = String(
        Object.entries(stages)
          .filter(([, stage]) => stage)
          .sort(),
      );
    }
    facts[`${seat} choices`] = String(choices.map(toID).sort());
  }
  return facts;
}

export function differencesBetween(ours: Snapshot, theirs: Snapshot): string[] {
  return Object.keys(ours)
    .filter((key) => ours[key] !== theirs[key])
    .map((key) => `${key}: ${ours[key]} here, ${theirs[key]} in Showdown`);
}
