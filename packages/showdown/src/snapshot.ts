/** What is compared after every step, as flat facts by name. */
import { toID } from "@pkmn/sim";
import { SIDES, type Side } from "@turnlog/core";

/** The conditions of a creature that both engines keep, by Showdown's id. Any other shows only in what it does. */
export const VOLATILES: Readonly<Record<string, string>> = {
  aquaring: "aqua-ring",
  attract: "infatuation",
  commanded: "commanded",
  commanding: "commanding",
  confusion: "confusion",
  curse: "cursed",
  defensecurl: "curled",
  destinybond: "destiny-bond",
  disable: "disabled",
  dragoncheer: "cheered",
  embargo: "embargoed",
  encore: "encored",
  focusenergy: "focused",
  gastroacid: "suppressed",
  glaiverush: "exposed",
  grudge: "grudge",
  healblock: "heal-blocked",
  imprison: "imprisoning",
  ingrain: "rooted",
  laserfocus: "keen",
  leechseed: "seeded",
  magnetrise: "floating",
  minimize: "minimized",
  nightmare: "nightmare",
  perishsong: "perishing",
  protosynthesis: "energised",
  quarkdrive: "energised",
  saltcure: "salted",
  stockpile: "stockpiled",
  substitute: "substitute",
  tarshot: "tarred",
  taunt: "taunted",
  telekinesis: "lifted",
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

export interface ActiveFacts {
  readonly index: number;
  readonly species: string;
  readonly ability: string | null;
  readonly types: readonly string[];
  readonly tera: string | null;
  readonly volatiles: readonly string[];
  readonly stages: Readonly<Record<string, number | undefined>>;
}

export interface SideFacts {
  readonly team: readonly CreatureFacts[];
  readonly actives: readonly ActiveFacts[];
  /** One that lies at the second position has a 2 after its id. */
  readonly conditions: readonly string[];
  /** Those of the first position that has any, without their targets. */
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
    const { team, actives, conditions, choices } = sides[seat];
    facts[`${seat} active`] = String(actives.map(({ index }) => index + 1));
    facts[`${seat} side`] = String(conditions.toSorted());
    for (const [index, { hp, status, item, pp }] of team.entries()) {
      const name = `${seat} ${index + 1}`;
      facts[`${name} hp`] = String(hp);
      if (hp === 0) continue;
      facts[`${name} status`] = status ?? "none";
      facts[`${name} item`] = toID(item) || "none";
      facts[`${name} pp`] = String(pp);
    }
    for (const [position, active] of actives.entries()) {
      if (!team[active.index]?.hp) continue;
      for (const [fact, value] of Object.entries(activeSnapshotOf(active)))
        facts[`${seat}${position === 0 ? "" : " ally"} ${fact}`] = value;
    }
    facts[`${seat} choices`] = String([...new Set(choices.map(toID))].sort());
  }
  return facts;
}

function activeSnapshotOf({ species, ability, types, tera, volatiles, stages }: ActiveFacts): Snapshot {
  return {
    form: toID(species),
    ability: toID(ability),
    types: tera ? `tera ${toID(tera)}` : String(types.map(toID).sort()),
    conditions: String(volatiles.filter((id) => COMPARED.has(id)).sort()),
    stages: String(
      Object.entries(stages)
        .filter(([, stage]) => stage)
        .sort(),
    ),
  };
}

export function differencesBetween(ours: Snapshot, theirs: Snapshot): string[] {
  return Object.keys(ours)
    .filter((key) => ours[key] !== theirs[key])
    .map((key) => `${key}: ${ours[key]} here, ${theirs[key]} in Showdown`);
}
