/** A share from 0 to 1, or an empty cell where there is none. */
export function percent(share: number | null): string {
  return share === null ? "" : `${(100 * share).toFixed(1)}%`;
}

/** A change of chance in percentage points, with its sign. */
export function points(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return Number(size) === 0 ? size : `${change < 0 ? "-" : "+"}${size}`;
}
