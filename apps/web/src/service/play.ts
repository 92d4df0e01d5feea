/** The requests that write to the store. */
import {
  commandProblem,
  findGame,
  isCommandOf,
  type Log,
  promptAt,
  startsAnswer,
  stepsOf,
} from "@turnlog/core";
import { NameTaken, type SaveEntry, type Saves, type Session } from "@turnlog/saves";
import type { Appended } from "../wire/protocol.ts";
import { Rejection } from "../wire/rejection.ts";
import type { Asked } from "../wire/requests.ts";
import { appendedOf } from "./appended.ts";
import { assertSameHistory } from "./same-history.ts";
import type { Services } from "./services.ts";

export async function startSave(
  { library: { saves }, packs }: Services,
  asked: Asked<"start">,
): Promise<SaveEntry> {
  const { game, pinned, references } = await packs.load(findGame(saves.games, asked.game), asked.pack);
  return named(saves, asked.save, game.id, (name) =>
    saves.start({ name, game, pinned, seed: asked.seed, packs: references }),
  );
}

export async function forkSave({ library }: Services, asked: Asked<"fork">): Promise<SaveEntry> {
  const open = await library.find(asked);
  const at = await playablePoint(await open(), asked.at);
  return named(library.saves, asked.save, "fork", (name) =>
    library.saves.fork(open, { name, at, seed: asked.seed }),
  );
}

/** Each request has a session of its own, so when two race, the store's revision check picks the winner. */
export async function playCommand(
  { library }: Services,
  saveId: string,
  { revision, seen, command }: Asked<"command">,
): Promise<Appended> {
  const { saves } = library;
  const save = await library.saveWithId(saveId);
  const session = await saves.resume(save);
  const { game } = session.head;
  if (!isCommandOf(game, command)) {
    throw new Rejection(400, `That is no command: ${commandProblem(game, command)}.`);
  }
  await assertSameHistory(saves, save, revision, seen);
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

/** Makes a save under the name that was asked for, or else under a free one that starts with `stem`. */
export async function named(
  saves: Saves,
  wanted: string | undefined,
  stem: string,
  make: (name: string) => Promise<{ session: Session }>,
): Promise<SaveEntry> {
  for (;;) {
    try {
      return (await make(wanted ?? (await saves.catalogue.freeName(stem)))).session.save;
    } catch (error) {
      if (!(error instanceof NameTaken)) throw error;
      if (wanted !== undefined) {
        throw new Rejection(422, error.message, "Type another name, or leave it empty to have one chosen.");
      }
    }
  }
}

/** `at`, unless the game is over there: then the revision at which its last question was asked. */
async function playablePoint(log: Log, at: number): Promise<number> {
  let lastAsked = 0;
  for await (const steps of stepsOf(log)) {
    for (const { before, event, after } of steps) {
      if (event.metadata.command && startsAnswer(before.game, event)) lastAsked = before.revision;
      if (event.revision === at) return promptAt(after).kind === "over" ? lastAsked : at;
    }
  }
  return at;
}
