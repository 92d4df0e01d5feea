import type { LoggedEvent } from "@turnlog/core";
import type { Saves } from "@turnlog/saves";
import type { Appended } from "../protocol.ts";
import { appendedOf } from "../service/appended.ts";

/** A save as data. The worker has checked its events and its content's hash, so the page need not do so again. */
export interface WholeSave extends Appended {
  readonly saveId: string;
  readonly save: string;
  readonly game: string;
  readonly rules: number;
}

export async function wholeSave(saves: Saves, name: string): Promise<WholeSave> {
  const entry = await saves.catalogue.get(name);
  const { save, start, pages } = await saves.log(entry);
  const events: LoggedEvent[] = [];
  for await (const page of pages) events.push(...page);
  const { id: game, rules } = start.game;
  return { saveId: entry.id, save, game, rules, ...(await appendedOf(saves, events)) };
}
