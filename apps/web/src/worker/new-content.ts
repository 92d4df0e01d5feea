/** A save that was begun with an earlier version keeps that content, until its player takes the new one. */
import { type Adoption, isSameContent, promptAt } from "@turnlog/core";
import type { Session } from "@turnlog/saves";
import { appendedOf } from "../service/appended.ts";
import type { Library } from "../service/library.ts";
import type { Appended } from "../wire/protocol.ts";
import { Rejection } from "../wire/rejection.ts";
import type { EditionShelf } from "./edition-shelf.ts";

/** Whether the save can take the published content. Nothing if it has that, or its game is over. */
export async function newContentFor(
  library: Library,
  shelf: EditionShelf,
  saveId: string,
): Promise<Adoption | undefined> {
  const session = await resume(library, saveId);
  const { head } = session;
  const pack = shelf.changedFor(session);
  if (pack === undefined || promptAt(head).kind === "over") return undefined;
  const { pinned } = await shelf.pinned(pack);
  return isSameContent(head.pinned, pinned) ? undefined : head.game.canAdopt(head.state, pinned.content);
}

export async function adoptNewContent(
  library: Library,
  shelf: EditionShelf,
  saveId: string,
): Promise<Appended> {
  const session = await resume(library, saveId);
  const pack = shelf.changedFor(session);
  // Another tab has been quicker.
  if (pack === undefined) return { events: [], contents: [] };
  const { pinned, references } = await shelf.pinned(pack);
  const outcome = await session.adopt(pinned, references);
  if (outcome === "later")
    throw new Rejection(422, "A fight or a scene is on.", "Try again when it is over.");
  if (outcome.kind === "refused") throw new Rejection(422, outcome.reason);
  if (outcome.kind === "behind") return adoptNewContent(library, shelf, saveId);
  return appendedOf(
    library.saves,
    outcome.steps.map(({ event }) => event),
  );
}

async function resume(library: Library, saveId: string): Promise<Session> {
  return library.saves.resume(await library.saveWithId(saveId));
}
