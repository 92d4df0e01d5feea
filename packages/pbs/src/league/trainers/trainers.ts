import { TEAM_SIZE } from "@turnlog/battle";
import { levelOf } from "@turnlog/campaign";
import { NAME_LIMIT } from "@turnlog/core";
import { type Ids, stemOf } from "../../pokemon/ids.ts";
import { cellsOf } from "../../read/csv.ts";
import { cut, where } from "../../read/notes.ts";
import type { Records } from "../../read/records.ts";
import type { Section } from "../../read/section.ts";
import type { Trainer } from "../library/library.ts";
import { MOST_ITEMS } from "../library/limits.ts";
import { withoutCodes } from "../library/text.ts";
import { parseTrainers } from "./trainer-lines.ts";
import { type MemberContext, readMember } from "./trainer-members.ts";
import { readTrainerTypes, type TrainerType, USUAL_MONEY } from "./trainer-types.ts";

export type Rank = "trainer" | "leader" | "elite" | "champion";

export interface RankedTrainer extends Trainer {
  readonly rank: Rank;
  /** The same for all versions of one trainer. */
  readonly person: string;
  readonly version: number;
  /** Its type as the source spells it, and that type's number. */
  readonly typeId: string;
  readonly typeNumber: number;
}

/** PBS tells a trainer's rank only by the id or the name of its type. */
const RANKS = [
  ["leader", /^(GYM_?)?LEADER|^Gym Leader$/im],
  ["elite", /^ELITE[ _]?(FOUR|4)/im],
  ["champion", /^CHAMPION/im],
] as const;

export interface TrainerContext extends MemberContext {
  readonly ids: Ids;
}

export function readTrainers(records: Records, context: TrainerContext): RankedTrainer[] {
  const { roster, types } = readTrainerTypes(records, context.notes);
  const seen = new Map<string, Section>();
  return records("trainers", parseTrainers).flatMap((section) => {
    const [typeId = "", written = "", version = ""] = cellsOf(section.header);
    const person = `${typeId} ${written}`;
    const key = `${person} ${Number(version) || ""}`;
    const earlier = seen.get(key);
    if (earlier) {
      section.problem(section.origin, `is already defined at ${where(earlier.origin)}. Skipped this one.`);
      return [];
    }
    seen.set(key, section);
    const field = { ...section.origin, text: typeId };
    const found = roster.members.length > 0 ? roster.find(field, section, "Gave it no title.") : undefined;
    const type = found && types.get(found);
    const own = readOwnKeys(section, type, context);
    if (own.team.length === 0) {
      section.problem(section.origin, "has no creature. Skipped it.");
      return [];
    }
    return {
      id: context.ids.take(stemOf(key) || "trainer"),
      name: cut(written.normalize("NFC") || typeId || "Trainer", NAME_LIMIT).trim(),
      ...(type && { title: type.name, ...type.skill }),
      ...own,
      prize: levelOf(own) * (type?.money ?? USUAL_MONEY),
      rank: RANKS.find(([, pattern]) => pattern.test(`${typeId}\n${type?.name}`))?.[0] ?? "trainer",
      person,
      version: Number(version) || 0,
      typeId,
      typeNumber: type?.number ?? -1,
    };
  });
}

function readOwnKeys(
  section: Section,
  type: TrainerType | undefined,
  context: TrainerContext,
): Pick<Trainer, "team" | "items" | "after"> {
  const after = withoutCodes(section.description("LoseText") ?? "");
  const items = section
    .list("Items")
    .flatMap((field) => context.references.item(field, section) ?? [])
    .slice(0, MOST_ITEMS);
  const parts = section.split("Pokemon");
  for (const { origin } of parts.slice(TEAM_SIZE))
    section.problem(origin, `has more than ${TEAM_SIZE} creatures. Left this one out.`);
  section.close();
  const team = parts.slice(0, TEAM_SIZE).flatMap((part) => readMember(part, type, context) ?? []);
  return { team, ...(items.length > 0 && { items }), ...(after && { after }) };
}
