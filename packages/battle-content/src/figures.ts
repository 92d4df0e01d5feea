/** Numbers that authors write as text, such as `1/16` and `2-5`. Content keeps them as they were written. */
import { RATIO_PATTERN } from "@turnlog/core";
import * as Type from "typebox";

export { parseRatio } from "@turnlog/core";

export function ratio(description: string): Type.TString {
  return Type.String({
    pattern: RATIO_PATTERN,
    examples: ["1/2"],
    "x-expected": "a number or a fraction, as in 2, 1.5, 1/16 or 50%",
    description,
  });
}

export function isWholeNumber(text: string): boolean {
  return /^\d+$/.test(text);
}

export interface Range {
  readonly least: number;
  readonly most: number;
}

export function range(description: string): Type.TString {
  return Type.String({
    pattern: "^[1-9]\\d?( ?[-–] ?[1-9]\\d?)?$",
    examples: ["2-5"],
    "x-expected": "a whole number from 1 to 99 or a range, as in 3 or 2-5",
    description,
  });
}

export function parseRange(text: string): Range {
  const ends = text.split(/[-–]/).map(Number);
  return { least: Math.min(...ends), most: Math.max(...ends) };
}
