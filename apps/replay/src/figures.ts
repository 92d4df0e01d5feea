import { percent } from "@turnlog/core";

/** An empty cell where there is no share. */
export function percentOrBlank(share: number | null): string {
  return share === null ? "" : percent(share);
}

/** A change of chance in percentage points, with its sign. */
export function points(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return Number(size) === 0 ? size : `${change < 0 ? "-" : "+"}${size}`;
}
