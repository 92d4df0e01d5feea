import { canonicalJson, hashText } from "@turnlog/core";

/** One row of the results. */
export interface Figure {
  readonly what: string;
  readonly measured: string;
  /** A figure that is only reported has neither. */
  readonly target?: string;
  readonly holds?: boolean;
  /** Of the work that was timed, so that a run which does less or other work shows it. */
  readonly checksum: string;
}

export function checksumOf(...work: readonly unknown[]): string {
  return hashText(canonicalJson(work)).slice(0, 8);
}

export function whole(figure: number): string {
  return Math.round(figure).toLocaleString("en");
}

export function milliseconds(seconds: number): string {
  return `${whole(seconds * 1000)} ms`;
}

export const TABLE_HEAD = "| What | Measured | Target | Holds | Checksum |\n|---|---|---|---|---|";

export function tableRow({ what, measured, target, holds, checksum }: Figure): string {
  const verdict = target === undefined ? "None | " : `${target} | ${holds ? "yes" : "**no**"}`;
  return `| ${what} | ${measured} | ${verdict} | \`${checksum}\` |`;
}

export const MEGABYTE = 1_000_000;
