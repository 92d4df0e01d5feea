import type { LoggedEvent } from "@turnlog/core";
import type { Saves } from "@turnlog/saves";
import { appendedOf } from "../service/appended.ts";
import type { WholeSave } from "../wire/backend.ts";

export async function wholeSave(saves: Saves, name: string): Promise<WholeSave> {
  const entry = await saves.catalogue.get(name);
  const { save, start, pages } = await saves.log(entry);
  const events: LoggedEvent[] = [];
  for await (const page of pages) events.push(...page);
  const { id: game, rules } = start.game;
  const isFork = saves.catalogue.isFork(entry);
  return { saveId: entry.id, isFork, save, game, rules, ...(await appendedOf(saves, events)) };
}
