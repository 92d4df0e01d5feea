import { percent } from "@turnlog/core";

/** An empty cell where there is no share. */
export function percentOrBlank(share: number | null): string {
  return share === null ? "" : percent(share);
}
