import { entry } from "@turnlog/core";
import type { Amount } from "../amount.ts";
import { isWholeNumber, parseRatio } from "../figures.ts";
import { MEASURES, type Measure } from "../words.ts";
import { figure, phrase, possessive, shareOf } from "./english.ts";
import { about, anyOf, type Voice } from "./voice.ts";

const UNOWNED: Readonly<Partial<Record<Measure, string>>> = {
  one: "1",
  amount: "the amount",
  power: "the move's power",
  priority: "the move's priority",
  "hit-number": "the number of the hit",
  roll: "a roll",
  "damage-dealt": "the damage dealt",
};

export function measureText(measure: Measure, countOf: string | undefined, voice: Voice): string {
  if (measure === "count" || measure === "turns-left") {
    if (measure === "count" && countOf && entry(voice.content.conditions, countOf).quiet)
      return "a running count";
    return phrase("the", MEASURES[measure], countOf && `of ${anyOf("conditions", [countOf], voice)}`);
  }
  const name = MEASURES[measure].replace("the other", voice.other);
  return UNOWNED[measure] ?? `${possessive(voice.subject)} ${name}`;
}

/** With a unit, it reads as "10 HP" or "HP equal to its level". */
export function amountText(amount: Amount, voice: Voice, unit?: "HP"): string {
  const { times = "1", whose, count_of, steps, type, per, plus, at_most } = amount;
  const owner = ownerOf(whose, voice);
  const part = (word: string, measure: Amount["minus"]): string | undefined =>
    measure && `${word} ${measureText(measure.of, count_of, ownerOf(measure.whose, voice))}`;
  const measure = amount.of ?? (isWholeNumber(times) ? "one" : "max-hp");
  const measured = phrase(
    measureText(measure, count_of, owner),
    part("less", amount.minus),
    part("over", amount.over),
  );
  const base = (): string => {
    if (steps !== undefined) return phrase(stepsText(Object.values(steps)), unit, `by ${measured}`);
    if (measure === "one") return phrase(figure(times), unit);
    if (measure === "max-hp" || measure === "hp")
      return shareOf(times, measured).replace(/^(all .*) max/, "$1");
    return phrase(unit && `${unit} equal to`, parseRatio(times) === 1 ? measured : shareOf(times, measured));
  };
  return phrase(
    base(),
    type && `times its weakness to ${anyOf("types", [type], voice)}`,
    per && `times ${measureText(per, count_of, owner)}`,
    plus !== undefined && `plus ${plus}`,
    at_most !== undefined && `(at most ${at_most})`,
  );
}

function ownerOf(whose: Amount["whose"], voice: Voice): Voice {
  if (whose === "other") return { ...voice, subject: voice.other, other: voice.subject };
  return whose === undefined ? voice : about(whose, voice);
}

function stepsText(values: readonly number[]): string {
  return values.length > 1 ? `${Math.min(...values)} to ${Math.max(...values)}` : String(values[0] ?? 0);
}
