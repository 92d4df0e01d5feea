import { botCommandAt, type Log, type LoggedEvent, promptAt, writeLog } from "@turnlog/core";
import type { Saves, Session } from "@turnlog/saves";
import { packsOf } from "./content.ts";

export interface BotSave {
  readonly name: string;
  readonly prompts: number;
  readonly game?: string;
  readonly seed?: string;
}

/** Starts a save with the classic pack, and lets the bot play it. */
export async function botSave(
  saves: Saves,
  { name, prompts, game = "pokemon", seed = name }: BotSave,
): Promise<Session> {
  const { session } = await saves.start({ name, seed, ...packsOf(game) });
  await letBotPlay(session, prompts);
  return session;
}

export async function letBotPlay(session: Session, prompts: number): Promise<void> {
  for (let left = prompts; left > 0 && promptAt(session.head).kind !== "over"; left--) {
    const outcome = await session.play(botCommandAt(session.head));
    if (outcome.kind === "refused") throw new Error(`The bot was refused: ${outcome.reason}`);
  }
}

export async function collect<T>(pages: AsyncIterable<readonly T[]>): Promise<T[]> {
  const items: T[] = [];
  for await (const page of pages) items.push(...page);
  return items;
}

/** What depends only on the seed, the content and the answers. */
export async function factsOf(log: Log): Promise<Omit<LoggedEvent, "metadata">[]> {
  return (await collect(log.pages)).map(({ revision, type, data }) => ({ revision, type, data }));
}

export async function logText(log: Log): Promise<string> {
  let text = "";
  for await (const piece of writeLog(log)) text += piece;
  return text;
}
