import { findEntry, NAME_LIMIT } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import { levelOf, NATURES, TEAM_SIZE } from "@turnlog/game-league";
import { cellsOf } from "../csv.ts";
import { type Ids, stemOf } from "../ids.ts";
import { cut, type Notes, quote, where } from "../notes.ts";
import { RANGES } from "../pack.ts";
import { parseSections, type RowLayout } from "../parse.ts";
import type { Records } from "../records.ts";
import { Roster } from "../roster.ts";
import type { Section } from "../section.ts";
import { sixNumbers } from "../stats.ts";
import type { Trainer } from "./library.ts";
import { LEAGUE_RANGES, MOST_ITEMS } from "./limits.ts";
import type { References } from "./references.ts";
import type { Species } from "./species.ts";
import { speechOf } from "./text.ts";
import { parseTrainers } from "./trainer-lines.ts";

export type Rank = "trainer" | "leader" | "elite" | "champion";

export interface RankedTrainer extends Trainer {
  readonly rank: Rank;
  /** The same for all versions of one trainer. */
  readonly person: string;
}

/** trainertypes.txt up to v19. */
const TYPE_ROW: RowLayout = { columns: [null, "InternalName", "Name", "BaseMoney"], least: 3 };
/** PBS tells a trainer's rank only by the id or the name of its type. */
const RANKS = [
  ["leader", /^(GYM_?)?LEADER|^Gym Leader$/im],
  ["elite", /^ELITE[ _]?(FOUR|4)/im],
  ["champion", /^CHAMPION/im],
] as const;
const USUAL_MONEY = 30;
const MONEY = { least: 0, most: 99_999 };
/** Ability indexes from here on are hidden abilities. */
const FIRST_HIDDEN = 2;

export interface TrainerContext {
  readonly references: References;
  readonly species: readonly Species[];
  readonly ids: Ids;
  readonly notes: Notes;
}

export function readTrainers(records: Records, context: TrainerContext): RankedTrainer[] {
  const { notes } = context;
  const roster = new Roster(
    "trainer type",
    records("trainerTypes", (lines, into) => parseSections(lines, into, TYPE_ROW)),
    notes,
  );
  const money = new Map(
    roster.members.map((type) => [
      type,
      type.section.whole(type.section.value("BaseMoney"), "base money", MONEY, USUAL_MONEY),
    ]),
  );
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
    const type = roster.members.length > 0 ? roster.find(field, section, "Gave it no title.") : undefined;
    const own = readOwnKeys(section, context);
    if (own.team.length === 0) {
      section.problem(section.origin, "has no creature. Skipped it.");
      return [];
    }
    return {
      id: context.ids.take(stemOf(key) || "trainer"),
      name: cut(written.normalize("NFC") || typeId || "Trainer", NAME_LIMIT).trim(),
      ...(type && { title: type.name }),
      ...own,
      prize: levelOf(own) * ((type && money.get(type)) ?? USUAL_MONEY),
      rank: RANKS.find(([, pattern]) => pattern.test(`${typeId}\n${type?.name}`))?.[0] ?? "trainer",
      person,
    };
  });
}

function readOwnKeys(section: Section, context: TrainerContext): Pick<Trainer, "team" | "items" | "after"> {
  const after = speechOf(section.description("LoseText") ?? "");
  const items = section
    .list("Items")
    .flatMap((field) => context.references.item(field, section) ?? [])
    .slice(0, MOST_ITEMS);
  const parts = section.split("Pokemon");
  for (const { origin } of parts.slice(TEAM_SIZE))
    section.problem(origin, `has more than ${TEAM_SIZE} creatures. Left this one out.`);
  section.close();
  const team = parts.slice(0, TEAM_SIZE).flatMap((part) => readMember(part, context) ?? []);
  return { team, ...(items.length > 0 && { items }), ...(after && { after }) };
}

function readMember(
  section: Section,
  { references, species: all }: TrainerContext,
): Trainer["team"][number] | undefined {
  const [named, level] = section.list("Pokemon");
  const species = findEntry(all, (named && references.speciesOrForm(named, section)?.id) ?? "");
  if (species === undefined) return undefined;
  if (level === undefined) section.problem(section.origin, `gives ${species.name} no level. Used 10.`);
  const name = cut(section.prose("Name")?.text.normalize("NFC") ?? "", NAME_LIMIT).trim();
  const known = section.list("Moves").flatMap((field) => references.move(field, section)?.id ?? []);
  const moves = [...new Set(known)].slice(0, MOVE_SLOTS);
  const held = section.value("Item");
  const item = held && references.item(held, section);
  const ability = abilityOf(section, species, references);
  const nature = natureOf(section);
  const sex = section.value("Gender")?.text ?? "";
  const gender: Trainer["team"][number]["gender"] = /^(m|male|0)$/i.test(sex)
    ? "male"
    : /^(f|female|1)$/i.test(sex)
      ? "female"
      : undefined;
  const ivs = section
    .list("IV")
    .map((field) => section.whole(field, "IV", LEAGUE_RANGES.iv, LEAGUE_RANGES.iv.least));
  const effort = section.value("EV");
  const spread = effort && {
    ...effort,
    text: effort.text.includes(",") ? effort.text : Array(6).fill(effort.text).join(),
  };
  const member = {
    species: species.id,
    level: section.whole(level, "level", RANGES.level, 10),
    ...(name && { name }),
    ...(moves.length > 0 && { moves }),
    ...(item && { item }),
    ...(ability && { ability }),
    ...(nature && { nature }),
    ...(gender && species.genders === "both" && { gender }),
    ...(ivs.length > 0 && { iv: Math.round(ivs.reduce((sum, iv) => sum + iv) / ivs.length) }),
    ...(spread && {
      evs: Object.fromEntries(
        [...sixNumbers(section, spread, "EVs in", RANGES.effort)].filter(([, points]) => points > 0),
      ),
    }),
  } as const;
  section.close();
  return member;
}

/** Up to v18 `Ability` is an index, and since then an id. */
function abilityOf(
  section: Section,
  { abilities, hiddenAbilities }: Species,
  references: References,
): string | undefined {
  const fields = [section.value("Ability"), section.value("AbilityIndex")];
  const field = fields.find((each) => each !== undefined);
  if (field === undefined) return undefined;
  if (!/^\d+$/.test(field.text)) return references.ability(field, section);
  const index = Number(field.text);
  return index < FIRST_HIDDEN ? abilities[index] : hiddenAbilities[index - FIRST_HIDDEN];
}

function natureOf(section: Section): string | undefined {
  const field = section.value("Nature");
  if (field === undefined) return undefined;
  const nature = NATURES.find(
    (each, index) => each === field.text.toLowerCase() || String(index) === field.text,
  );
  if (nature === undefined)
    section.problem(field, `has the unknown nature ${quote(field.text)}. Left it out.`);
  return nature;
}
