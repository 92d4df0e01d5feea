import type { SaveEntry } from "@turnlog/saves";
import type { DexEntry, DexSearch } from "../../dex-protocol.ts";
import { queryOf } from "../../route.ts";
import { post, request } from "../server/api.ts";

export async function searchDex(
  pack: string,
  table: string | undefined,
  search: string,
  limit: number,
): Promise<DexSearch> {
  return (await request(`api/dex${queryOf({ pack, table, search, limit })}`)).json();
}

export async function fetchEntry(pack: string, table: string, id: string): Promise<DexEntry> {
  return (await request(`api/dex/entry${queryOf({ pack, table, id })}`)).json();
}

export async function startTrial(pack: string, { table, id }: DexEntry, level: number): Promise<SaveEntry> {
  return (await post("api/dex/trials", { pack, table, id, level })).json();
}
