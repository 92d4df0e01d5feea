/** What a trainer's type decides: the title, the prize, the skill, and the gender and nature of its creatures. */

import { type Enrolled, Roster } from "../../pokemon/roster.ts";
import type { Notes } from "../../read/notes.ts";
import { parseSections, type RowLayout } from "../../read/parse.ts";
import type { Records } from "../../read/records.ts";
import { wholeNumberIn } from "../../read/section.ts";
import type { Trainer } from "../library/library.ts";

export type Gender = "male" | "female";

export interface TrainerType {
  readonly name: string;
  /** Its row's number up to v19, and since then its place in the file. */
  readonly number: number;
  readonly isRow: boolean;
  readonly money: number;
  readonly gender: Gender | undefined;
  readonly skill: Pick<Trainer, "bot" | "budget">;
}

/** trainertypes.txt up to v19. The columns in between name music. */
const TYPE_ROW: RowLayout = {
  columns: ["Number", "InternalName", "Name", "BaseMoney", null, null, null, "Gender", "SkillLevel"],
  least: 3,
};

export const USUAL_MONEY = 30;
const FIGURE = { least: 0, most: 99_999 };
/** The skill levels from which Essentials' own AI scores moves at all, plays well, and plays its best. */
const SKILLS = [
  [100, { bot: "search" }],
  [48, { bot: "search", budget: 200 }],
  [1, { bot: "greedy" }],
] as const;

export function readTrainerTypes(
  records: Records,
  notes: Notes,
): { roster: Roster; types: Map<Enrolled, TrainerType> } {
  const sections = records("trainerTypes", (lines, into) => parseSections(lines, into, TYPE_ROW));
  const roster = new Roster("trainer type", sections, notes);
  return { roster, types: new Map(roster.members.map((member, index) => [member, typeOf(member, index)])) };
}

function typeOf({ name, section }: Enrolled, index: number): TrainerType {
  const row = wholeNumberIn(section.value("Number")?.text ?? "");
  const money = section.whole(section.value("BaseMoney"), "base money", FIGURE, USUAL_MONEY);
  const skill = section.whole(section.value("SkillLevel"), "skill level", FIGURE, money);
  const gender = genderIn(section.value("Gender")?.text);
  section.close();
  return {
    name,
    number: row ?? index,
    isRow: row !== undefined,
    money,
    gender,
    skill: SKILLS.find(([least]) => skill >= least)?.[1] ?? { bot: "random" },
  };
}

export function genderIn(text = ""): Gender | undefined {
  if (/^(m|male|0)$/i.test(text)) return "male";
  return /^(f|female|1)$/i.test(text) ? "female" : undefined;
}
