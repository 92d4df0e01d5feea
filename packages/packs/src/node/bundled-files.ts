import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import type { Files } from "../workspace/in-memory.ts";
import { BUNDLED_FOLDER } from "./disk.ts";

/** All of `datapacks`, as `inMemory` takes it. */
export function bundledFiles(): Files {
  const names = readdirSync(BUNDLED_FOLDER, { recursive: true, encoding: "utf8" }).sort();
  return new Map(
    names
      .filter((name) => statSync(join(BUNDLED_FOLDER, name)).isFile())
      .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(BUNDLED_FOLDER, name))]),
  );
}
