import { searchTables } from "@turnlog/core";
import type { DexSearch } from "../wire/dex.ts";
import type { Asked } from "../wire/requests.ts";
import type { Services } from "./services.ts";

const PROBLEMS_SHOWN = 20;

export async function searchDex({ packs }: Services, request: Asked<"dex">): Promise<DexSearch> {
  const pack = await packs.dex(request.pack);
  const errors = pack.problems.filter(({ severity }) => severity === "error");
  const warnings = pack.problems.filter(({ severity }) => severity === "warning");
  return {
    name: pack.name,
    ...searchTables(pack.tables, request),
    problems: [...errors.slice(0, PROBLEMS_SHOWN), ...warnings.slice(0, PROBLEMS_SHOWN)],
    errors: errors.length,
    warnings: warnings.length,
  };
}
