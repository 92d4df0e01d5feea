/** An Essentials game as it is imported into League, with only the entries that the import calls exact. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Content } from "@turnlog/campaign";
import { findGame } from "@turnlog/core";
import { games } from "@turnlog/games";
import type { Import } from "@turnlog/pbs";
import { importGame } from "@turnlog/pbs/node";
import { loadContent } from "./load.ts";
import type { Table } from "./scenarios.ts";

export function loadImported(source: string): { content: Content; figures: Import["figures"] } {
  const folder = mkdtempSync(join(tmpdir(), "turnlog-showdown-"));
  try {
    const target = join(folder, "game");
    const { figures } = importGame({ source, target, game: findGame(games, "league"), games });
    const content = loadContent([target]);
    const exact = <Name extends Table>(table: Name): Content[Name][number][] =>
      content[table].filter(
        ({ id }) => !figures.shortfalls?.some((each) => each.table === table && each.id === id),
      );
    return {
      content: { ...content, moves: exact("moves"), abilities: exact("abilities"), items: exact("items") },
      figures,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
