/** The requests that write to the store. */
import { commandProblem, findGame, isCommandOf } from "@turnlog/core";
import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs";
import type { SaveEntry, Saves } from "@turnlog/saves";
import { type Appended, SOURCE_KINDS, type Source } from "../protocol.ts";
import type { Fields } from "./fields.ts";
import type { Library } from "./library.ts";
import { appendedOf } from "./live.ts";
import { Rejection } from "./rejection.ts";

export function sourceIn(fields: Fields): Source {
  return { kind: fields.oneOf("kind", SOURCE_KINDS), name: fields.text("name") };
}

export async function startSave(saves: Saves, fields: Fields): Promise<SaveEntry> {
  const game = findGame(games, fields.text("game"));
  const { pinned, references } = loadPacks({ references: [], games, game });
  const name = fields.optionalText("save") ?? (await saves.catalogue.freeName(game.id));
  const seed = fields.optionalText("seed");
  return (await saves.start({ name, game, pinned, seed, packs: references })).session.save;
}

export async function forkSave(library: Library, fields: Fields): Promise<SaveEntry> {
  const source = sourceIn(fields);
  const at = fields.whole("at");
  const name = fields.optionalText("save") ?? (await library.saves.catalogue.freeName("fork"));
  const fork = { name, at, seed: fields.optionalText("seed") };
  return (await library.saves.fork(() => library.open(source), fork)).session.save;
}

/** Each request has a session of its own, so when two race, the store's revision check picks the winner. */
export async function playCommand(saves: Saves, save: SaveEntry, fields: Fields): Promise<Appended> {
  const revision = fields.whole("revision");
  const command = fields.unchecked("command");
  const session = await saves.resume(save);
  const { game } = session.head;
  if (!isCommandOf(game, command)) {
    throw new Rejection(400, `That is no command: ${commandProblem(game, command)}.`);
  }
  const outcome = session.head.revision === revision ? await session.play(command) : undefined;
  if (outcome?.kind === "refused") throw new Rejection(422, outcome.reason);
  if (outcome?.kind !== "played") {
    throw new Rejection(409, "This save has moved on, so that answer was not played.");
  }
  return appendedOf(
    saves,
    outcome.steps.map(({ event }) => event),
  );
}
