import type { Me, SiteInfo } from "@turnlog/online/protocol";
import { matchFragment, SiteClient } from "@turnlog/online-client";

export const LADDER_FRAGMENT = "#/ladder";

export const client: SiteClient = new SiteClient(new URL(".", location.href).href);

/** What every page knows. */
export interface Site extends SiteInfo {
  readonly me: Me;
  /** Asks again who is signed in, and how they stand. */
  refresh(): void;
}

export function showMatch({ id }: { readonly id: string }): void {
  location.hash = matchFragment(id);
}
