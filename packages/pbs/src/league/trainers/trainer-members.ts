/** A trainer's creature, with all that its record leaves out filled in as Essentials would. */

import { NATURES } from "@turnlog/battle";
import { findEntry, NAME_LIMIT } from "@turnlog/core";
import { eachStat, MOVE_SLOTS, perStat, STATS, type Stats } from "@turnlog/formulas";
import { RANGES } from "../../pokemon/pack.ts";
import { PBS_ORDER } from "../../pokemon/stats.ts";
import { cellsOf } from "../../read/csv.ts";
import { cut, type Notes, quote } from "../../read/notes.ts";
import { type Range, type Section, wholeNumberIn } from "../../read/section.ts";
import type { References } from "../dex/references.ts";
import { ORDINARY_ABILITIES, type Species, unusualMovesAt } from "../dex/species.ts";
import type { Trainer } from "../library/library.ts";
import { LEAGUE_RANGES } from "../library/limits.ts";
import { type Gender, genderIn, type TrainerType } from "./trainer-types.ts";

type TeamMember = Trainer["team"][number];

export interface MemberContext {
  readonly references: References;
  readonly species: readonly Species[];
  readonly isBeforeV19: boolean;
  readonly notes: Notes;
}

const USUAL_LEVEL = 10;
/** A sixth of the most EVs that a creature can have. */
const EVEN_EFFORT = 85;

export function readMember(
  section: Section,
  type: TrainerType | undefined,
  context: MemberContext,
): TeamMember | undefined {
  const { references } = context;
  const form = section.value("Form");
  const [named, stated] = section.list("Pokemon");
  const species = findEntry(
    context.species,
    (named && references.speciesOrForm(named, section, form)?.id) ?? "",
  );
  if (species === undefined) return undefined;
  if (stated === undefined)
    section.problem(section.origin, `gives ${species.name} no level. Used ${USUAL_LEVEL}.`);
  const level = section.whole(stated, "level", RANGES.level, USUAL_LEVEL);
  const name = cut(section.prose("Name")?.text.normalize("NFC") ?? "", NAME_LIMIT).trim();
  const known = section.list("Moves").flatMap((field) => references.move(field, section)?.id ?? []);
  const moves = known.length > 0 ? [...new Set(known)].slice(-MOVE_SLOTS) : unusualMovesAt(level, species);
  const held = section.value("Item");
  const item = held && references.item(held, section);
  const ability = abilityOf(section, species, type, context);
  const nature = natureOf(section) ?? (type && usualNature(species, type, context));
  const gender = genderIn(section.value("Gender")?.text) ?? (type && usualGender(type, context));
  const ivs =
    spreadOf(section, "IV", LEAGUE_RANGES.iv) ??
    perStat(Math.min(Math.floor(level / 2), LEAGUE_RANGES.iv.most));
  const evs =
    spreadOf(section, "EV", RANGES.effort) ?? perStat(Math.min(Math.floor((level * 3) / 2), EVEN_EFFORT));
  const happiness = section.value("Happiness");
  const friendship = section.whole(happiness, "happiness", LEAGUE_RANGES.friendship, species.friendship);
  section.close();
  return {
    species: species.id,
    level,
    ...(name && { name }),
    ...(moves && { moves }),
    ...(item && { item }),
    ...(ability && { ability }),
    ...(nature && { nature }),
    ...(gender && species.genders === "both" && { gender }),
    ...(STATS.every((stat) => ivs[stat] === ivs.hp) ? { iv: ivs.hp } : { ivs }),
    ...(friendship !== species.friendship && { friendship }),
    evs: Object.fromEntries(Object.entries(evs).filter(([, points]) => points > 0)),
  };
}

/** The first number stands for any that is left out. */
function spreadOf(section: Section, key: "IV" | "EV", range: Range): Stats | undefined {
  const field = section.value(key);
  if (field === undefined) return undefined;
  const numbers = cellsOf(field.text).map((text) =>
    text === "" ? undefined : section.whole({ ...field, text }, key, range, range.least),
  );
  return eachStat((stat) => numbers[PBS_ORDER.indexOf(stat)] ?? numbers[0] ?? range.least);
}

/** Up to v18 `Ability` is an index, and since then an id. Nothing stands for the first. */
function abilityOf(
  section: Section,
  { name, abilities, hiddenAbilities }: Species,
  type: TrainerType | undefined,
  { references, isBeforeV19, notes }: MemberContext,
): string | undefined {
  const [named, numbered] = [section.value("Ability"), section.value("AbilityIndex")];
  const field = named ?? numbered;
  if (field && !/^\d+$/.test(field.text)) return references.ability(field, section);
  const index = Number(field?.text ?? 0);
  const ability = index < ORDINARY_ABILITIES ? abilities[index] : hiddenAbilities[index - ORDINARY_ABILITIES];
  // Essentials draws one in v19 if none is given, and always in place of a hidden one that the species lacks.
  const isDrawn = field ? index >= ORDINARY_ABILITIES && !ability : type?.isRow && !isBeforeV19;
  if (isDrawn && abilities.length > 1)
    notes.loss("abilityByChance", section.origin, `${section.label}: ${name}`);
  return field && ability;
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

/** The same for one species under one type of trainer. */
function usualNature(species: Species, type: TrainerType, context: MemberContext): string | undefined {
  const base = findEntry(context.species, species.form?.of ?? species.id) ?? species;
  const number = wholeNumberIn(base.number) ?? context.species.indexOf(base);
  return NATURES[(number + type.number) % NATURES.length];
}

/** It is its trainer's. For a trainer of neither gender, the answer changed in v19. */
function usualGender({ gender }: TrainerType, { isBeforeV19 }: MemberContext): Gender {
  return gender ?? (isBeforeV19 ? "male" : "female");
}
