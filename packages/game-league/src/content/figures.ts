/** Numbers that authors write as text, such as `1/16` and `2-5`. Content keeps them as they were written. */
import * as Type from "typebox";

export function ratio(description: string): Type.TString {
  return Type.String({
    pattern: "^(\\d{1,5}(\\.\\d{1,4})?|\\.\\d{1,4})( ?/ ?[1-9]\\d{0,4}| ?%)?$",
    examples: ["1/2"],
    "x-expected": "a number or a fraction, as in 2, 1.5, 1/16 or 50%",
    description,
  });
}

export function parseRatio(text: string): number {
  const [top = "", bottom = text.endsWith("%") ? "100" : "1"] = text.split("/");
  return Number.parseFloat(top) / Number(bottom);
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
