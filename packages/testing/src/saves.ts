import { botCommandAt, type Log, type LoggedEvent, promptAt, writeLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { Saves, type Session } from "@turnlog/saves";
import { type EventStore, memoryStore } from "@turnlog/store";
import { collect } from "./collect.ts";
import { packsOf } from "./content.ts";

/** The saves of every game in a store: by default a new one in memory. */
export function savesIn(store: EventStore = memoryStore()): Saves {
  return new Saves(store, games);
}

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

interface Exhibition {
  readonly name: string;
  /** Each team as text. */
  readonly player: string;
  readonly opponent: string;
  /** The player's, made for as long as the battle lasts. */
  readonly choices: readonly string[];
  readonly format?: string;
}

/** Starts a League battle against the greedy bot, and plays it. */
export async function exhibitionSave(saves: Saves, given: Exhibition): Promise<Session> {
  const { game, pinned } = packsOf("league");
  const teamOf = (text: string): unknown => {
    const reading = game.teams?.read(text, pinned.content);
    if (reading && "team" in reading) return reading.team;
    throw new Error(`That is no team: ${JSON.stringify(reading)}`);
  };
  const opening = game.teams?.opening(
    { player: teamOf(given.player), opponent: teamOf(given.opponent) },
    "greedy",
    given.format,
  );
  const { session } = await saves.start({ name: given.name, seed: given.name, game, pinned, opening });
  for (const choice of given.choices) {
    if (promptAt(session.head).kind === "over") break;
    const command = { type: "choose", side: "player", choice };
    const outcome = await session.play(command);
    if (outcome.kind === "refused") throw new Error(`"${choice}" was refused: ${outcome.reason}`);
  }
  return session;
}

export async function letBotPlay(session: Session, prompts: number): Promise<void> {
  for (let left = prompts; left > 0 && promptAt(session.head).kind !== "over"; left--) {
    const outcome = await session.play(botCommandAt(session.head));
    if (outcome.kind === "refused") throw new Error(`The bot was refused: ${outcome.reason}`);
  }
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
