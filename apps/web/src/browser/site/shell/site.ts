import type { Me, SiteInfo } from "@turnlog/online/protocol";
import { matchFragment, SiteClient } from "@turnlog/online-client";
import { fragmentOf, queryOf } from "../../../wire/route.ts";

export const LADDER_FRAGMENT = "#/ladder";
export const DEX_FRAGMENT: string = fragmentOf({ page: "dex", pack: "site" });

// The script is at the site's root, and a replay's page is not.
const script = document.currentScript;
export const client: SiteClient = new SiteClient(
  new URL(".", script instanceof HTMLScriptElement ? script.src : location.href).href,
);

/** What every page knows. */
export interface Site extends SiteInfo {
  readonly me: Me;
  /** Asks again who is signed in, and how they stand. */
  refresh(): void;
}

export function profileFragment(name: string): string {
  return `#/player${queryOf({ name })}`;
}

/** `back` is the match that the team is being built for. */
export function teamFragment(id: string, format?: string, back?: string): string {
  return `#/team${queryOf({ id, format, back })}`;
}

export function showMatch({ id }: { readonly id: string }): void {
  location.assign(client.url + matchFragment(id));
}
