import { type Registry, type TeamFormat, TurnlogError } from "@turnlog/core";
import { teamGame } from "./team-game.ts";

export interface FormatOptions {
  readonly format?: string | undefined;
  readonly level?: number | undefined;
}

/** The format that the options name, or else the usual one. */
export async function formatFor(
  { format: typed, level }: FormatOptions,
  content: unknown,
  games: Registry,
): Promise<TeamFormat> {
  const { game, teams } = teamGame(games);
  const format = teams.format(content, typed);
  if (format === undefined) {
    const { noSuchFormat } = await import("@turnlog/packs/node");
    throw noSuchFormat(String(typed), { game, games, content }, (pack) => `Add --pack ${pack}.`);
  }
  const refusal = level === undefined ? undefined : format.checkLevel(level);
  if (refusal) throw new TurnlogError(refusal.refused, { nextStep: "Leave out --level." });
  return format;
}
