/** What the site knows of one player: for themselves, and for anybody. */
import { SIDES } from "@turnlog/core";
import {
  accountCalled,
  entrantAt,
  type Invitation,
  ladderEntryOf,
  type MatchSummary,
  type Me,
  type Profile,
  RANDOM_TEAM,
  ratingsOf,
  summaryOf,
  summaryWithoutDeleted,
} from "@turnlog/online";
import { finishedRows, unfinished } from "./listing.ts";
import { offeredFormat } from "./opening.ts";
import type { Site } from "./site.ts";

const PAGE_SIZE = 20;

export const NOBODY: Me = { account: null, matches: [], invitations: [], queue: null };

/** It looks through the unfinished matches once, however many accounts it is then asked for. */
export async function meByName(site: Site): Promise<(name: string) => Me> {
  const [lobby, accounts] = [await site.lobby.current(), await site.accounts.current()];
  const matches = new Map<string, MatchSummary[]>();
  const invitations = new Map<string, Invitation[]>();
  for (const { id, match } of await unfinished(site)) {
    if (match.result) continue;
    const summary = summaryWithoutDeleted(summaryOf(id, match), accounts);
    const { reservedFor, rematchOf } = match.terms;
    for (const entrant of SIDES.map((seat) => entrantAt(match, seat)))
      if (entrant?.bot === null) matches.set(entrant.name, [...(matches.get(entrant.name) ?? []), summary]);
    if (reservedFor !== null && !match.opponent)
      invitations.set(reservedFor, [...(invitations.get(reservedFor) ?? []), { ...summary, rematchOf }]);
  }
  return (name) => {
    const ticket = lobby.queue.get(name);
    return {
      account: ladderEntryOf(lobby, offeredFormat(site.settings, undefined).id, name),
      matches: matches.get(name) ?? [],
      invitations: invitations.get(name) ?? [],
      queue: ticket
        ? {
            format: ticket.format,
            randomTeams: ticket.team === RANDOM_TEAM,
            since: new Date(ticket.since).toISOString(),
          }
        : null,
    };
  };
}

/** With their matches against people, the latest first. `after` is how many are older than the last that was shown. */
export async function profileOf(site: Site, typed: string, after: number | undefined): Promise<Profile> {
  const [lobby, accounts] = [await site.lobby.current(), await site.accounts.current()];
  const { name, createdAt } = accountCalled(accounts, typed, "to see");
  const played = lobby.played.get(name) ?? [];
  const end = Math.min(after ?? played.length, played.length);
  const start = Math.max(0, end - PAGE_SIZE);
  const rows = await Promise.all(
    played.slice(start, end).map((revision) => finishedRows(site, revision + 1, 1)),
  );
  return {
    name,
    joinedAt: new Date(createdAt).toISOString(),
    ratings: ratingsOf(lobby, name),
    matches: rows
      .flat()
      .flatMap(({ summary }) => (summary ? summaryWithoutDeleted(summary, accounts) : []))
      .reverse(),
    next: start > 0 ? String(start) : null,
  };
}
