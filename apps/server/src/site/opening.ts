/** The first events of a match. */
import { randomBytes } from "node:crypto";
import { findEntry, listWords, secretSeed, startingHead, type TeamFormat } from "@turnlog/core";
import {
  checkTeam,
  type Entrant,
  isStaked,
  join,
  type Lobby,
  ladderEntryOf,
  type MatchEvent,
  type QueueRequest,
  Rejection,
  type Terms,
  type Ticket,
} from "@turnlog/online";
import type { SiteState } from "../state/site-state.ts";
import type { Settings } from "./site.ts";

export type MatchSettings = Pick<Settings, "game" | "pinned" | "formats" | "turnSeconds" | "openSeconds">;

/** What was settled before a match was opened. */
export interface Agreed extends Partial<Pick<Terms, "unlisted" | "reservedFor" | "rematchOf">> {
  readonly level?: number | undefined;
}

export function newMatchId(): string {
  return randomBytes(10).toString("hex");
}

export function offeredFormat({ formats }: Pick<Settings, "formats">, id: string | undefined): TeamFormat {
  const format = id === undefined ? formats[0] : findEntry(formats, id);
  if (format) return format;
  const ids = formats.map((each) => each.id);
  throw new Rejection("bad-request", `This site offers only the format ${listWords(ids, "or")}.`);
}

export function entrantOf(lobby: Lobby, format: string, name: string, team: string): Entrant {
  return { name, rating: ladderEntryOf(lobby, format, name).rating, bot: null, team };
}

/** With a new seed. It throws if the team cannot play. */
export function termsFor(
  settings: MatchSettings,
  lobby: Lobby,
  name: string,
  request: QueueRequest,
  agreed: Agreed,
): Terms {
  const { game, pinned, turnSeconds, openSeconds } = settings;
  const { unlisted = false, reservedFor = null, rematchOf = null } = agreed;
  const seed = secretSeed(randomBytes(32));
  const format = offeredFormat(settings, request.format);
  const { team, level } = checkTeam(startingHead(game, seed, pinned), request, format, agreed.level);
  return {
    ...{ game: game.id, rules: game.rules, seed, content: pinned.hash },
    ...{ format: { id: format.id, name: format.name }, level, turnSeconds, openSeconds },
    ...{ player: entrantOf(lobby, format.id, name, team), unlisted, reservedFor, rematchOf },
  };
}

/** Strangers agree on nothing, so every team in the queue is put at the format's usual level. */
export function queueTermsFor(
  settings: MatchSettings,
  lobby: Lobby,
  name: string,
  request: QueueRequest,
): Terms {
  const level = offeredFormat(settings, request.format).usualLevel ?? undefined;
  return termsFor(settings, lobby, name, { ...request, adjustLevel: true }, { level, unlisted: true });
}

/** Both seats are taken in one append, so any server may try, and nobody can come between. */
export async function startPairing(
  { lobby, matches }: SiteState,
  settings: MatchSettings,
  id: string,
): Promise<void> {
  const state = await lobby.current();
  const { player, opponent }: Partial<Record<string, Ticket>> = state.unfinished.get(id)?.pairing ?? {};
  if (!player || !opponent) return;
  const format = player.format.id;
  await matches.stream(id).commit((started, now) => {
    if (started) return [];
    const data = queueTermsFor(settings, state, player.name, { team: player.team, format });
    const opened: MatchEvent = { type: "MatchOpened", data };
    const entrant = entrantOf(state, format, opponent.name, opponent.team);
    return [opened, ...join(matches.opened(opened, now), entrant, isStaked(state, id, opponent.name))];
  });
}
