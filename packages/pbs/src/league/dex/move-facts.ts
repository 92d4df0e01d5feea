/** All that moves.txt says of a move. */

import type { Chart } from "../../pokemon/chart.ts";
import { accuracyOf, categoryOf, powerOf, priorityOf, typeOf } from "../../pokemon/moves.ts";
import type { Enrolled } from "../../pokemon/roster.ts";
import type { Notes, Origin } from "../../read/notes.ts";
import { type Field, type Section, wholeNumberIn } from "../../read/section.ts";
import { neverMissesBy } from "../codes/old-scripts.ts";
import type { Move } from "../library/library.ts";
import { LEAGUE_RANGES } from "../library/limits.ts";

export interface MoveFacts {
  /** The move without any behaviour. */
  readonly plain: Move;
  readonly code: string;
  /** Where the code is, or else the record. */
  readonly origin: Origin;
  readonly effectChance: number;
  readonly aim: "foe" | "user" | "ally" | "field";
  /** Nothing where the target says no more than that it is not one chosen creature. */
  readonly reach: Move["reach"];
  readonly isBeforeV18: boolean;
}

/** League's flag, and its name and letter in PBS. */
const FLAGS = [
  ["contact", "Contact", "a"],
  ["thaws-user", "ThawsUser", "g"],
  ["bite", "Biting", "i"],
  ["punch", "Punching", "j"],
  ["sound", "Sound", "k"],
  ["powder", "Powder", "l"],
  ["pulse", "Pulse", "m"],
  ["bullet", "Bomb", "n"],
  ["dance", "Dance", "o"],
] as const;

/** The flags that follow from what the game says. A move gets all others with its behaviour. */
export const STATED_FLAGS: readonly string[] = [...FLAGS.map(([flag]) => flag), "spread", "unblockable"];

/** Targets by name, and by their number up to v17. */
const SPREAD = /^(AllNearFoes|AllNearOthers|AllFoes|0?[48])$/;
const AIMS = [
  ["user", /^(User|UserSide|UserAndAllies|UserOrNearAlly|10|40|200)$/],
  ["ally", /^(NearAlly|AllAllies|100)$/],
  ["field", /^(BothSides|FoeSide|20|80)$/],
] as const;

const REACHES = [
  ["one", /^(NearOther|Other|0?0|800)$/],
  ["one-foe", /^(NearFoe|Foe|400)$/],
  ["random-foe", /^(RandomNearFoe|0?2)$/],
  ["all-foes", /^(AllNearFoes|AllFoes|0?4)$/],
  ["all-others", /^(AllNearOthers|0?8)$/],
  ["ally", /^(NearAlly|AllAllies|100)$/],
  ["user-or-ally", /^(UserOrNearAlly|200)$/],
] as const;

const USUAL_PP = 5;

export function readMoveFacts(
  { id, name, section }: Enrolled,
  chart: Chart,
  notes: Notes,
): MoveFacts | undefined {
  const category = section.value("Category");
  const power = powerOf(section, category);
  if (power === undefined) return undefined;
  const type = typeOf(section, chart);
  const code = section.value("FunctionCode");
  const stated = accuracyOf(section, section.value("Accuracy"));
  const accuracy = neverMissesBy(code?.text ?? "") ? undefined : stated;
  const description = section.description("Description");
  const target = section.value("Target")?.text ?? "";
  const has = flagsIn(section.list("Flags"));
  const facts: MoveFacts = {
    plain: {
      id,
      name,
      ...(description && { description }),
      type: type.id,
      ...(power > 0 ? { category: categoryOf(section, category, type), power } : { category: "status" }),
      accuracy: accuracy ?? 100,
      ...(accuracy === undefined && { never_misses: true }),
      pp: ppOf(section, notes),
      priority: priorityOf(section),
      ...(power > 0 && has("HighCriticalHitRate", "h") && { critical: 1 }),
      flags: [
        ...FLAGS.flatMap(([flag, word, letter]) => (has(word, letter) ? flag : [])),
        ...(has("TramplesMinimize") ? ["stomping"] : []),
        ...(SPREAD.test(target) ? ["spread"] : []),
        ...(has("CanProtect", "b") ? [] : ["unblockable"]),
      ],
    },
    code: code?.text ?? "None",
    origin: code ?? section.origin,
    effectChance: section.whole(section.value("EffectChance"), "effect chance", { least: 0, most: 255 }, 0),
    aim: AIMS.find(([, pattern]) => pattern.test(target))?.[0] ?? "foe",
    reach: REACHES.find(([, pattern]) => pattern.test(target))?.[0],
    isBeforeV18: /^\d+$/.test(target),
  };
  section.close();
  return facts;
}

/** Up to v19 the flags are one word of small letters. */
function flagsIn(fields: readonly Field[]): (name: string, letter?: string) => boolean {
  const words = fields.map(({ text }) => text);
  const letters = words
    .filter(
      (word) =>
        /^[a-z]+$/.test(word) && !/^(contact|sound|powder|pulse|bomb|dance|biting|punching)$/.test(word),
    )
    .join("");
  return (name, letter) =>
    words.some((word) => word.toLowerCase() === name.toLowerCase()) ||
    (letter !== undefined && letters.includes(letter));
}

function ppOf(section: Section, notes: Notes): number {
  const field = section.value("TotalPP");
  if (!field || wholeNumberIn(field.text) !== 0)
    return section.whole(field, "PP", LEAGUE_RANGES.pp, USUAL_PP);
  notes.loss("endlessPp", field, section.label);
  return LEAGUE_RANGES.pp.most;
}
