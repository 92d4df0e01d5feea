/** Words that stand for a more general form. They are spelt out here, so nothing else has to know them. */
import type { Amount } from "./amount.ts";
import type { CreatureTest } from "./tests.ts";
import type { Measure } from "./words.ts";

const RELATIVE = {
  "hp-share": { of: "hp", over: { of: "max-hp" } },
  "hp-lead": { of: "hp", minus: { of: "hp", whose: "other" } },
  "level-lead": { of: "level", minus: { of: "level", whose: "other" } },
  "weight-ratio": { of: "weight", over: { of: "weight", whose: "other" } },
  "speed-ratio": { of: "speed", over: { of: "speed", whose: "other" } },
  "defense-ratio": { of: "defense", over: { of: "special-defense" } },
} as const satisfies Partial<Record<Measure, Amount>>;

export type PlainMeasure = Exclude<Measure, keyof typeof RELATIVE>;

export function isPlain(measure: Measure): measure is PlainMeasure {
  return !Object.hasOwn(RELATIVE, measure);
}

export function spelledOut(measure: Exclude<Measure, PlainMeasure>): Amount {
  return RELATIVE[measure];
}

type ShortTest = "just_entered" | "was_hurt" | "used_item" | "failed_last_turn" | "ally_fainted";
export type PlainTest = Omit<CreatureTest, ShortTest>;

export function plainTest(test: CreatureTest): PlainTest {
  const { just_entered, was_hurt, used_item, failed_last_turn, ally_fainted, ...rest } = test;
  return {
    ...rest,
    this_turn: merged({ entered: just_entered, hurt: was_hurt, used_item }, test.this_turn),
    last_turn: merged({ failed: failed_last_turn, teammate_fainted: ally_fainted }, test.last_turn),
  };
}

function merged(
  short: CreatureTest["this_turn"],
  long: CreatureTest["this_turn"],
): CreatureTest["this_turn"] {
  return Object.values(short ?? {}).some((value) => value !== undefined) ? { ...short, ...long } : long;
}
