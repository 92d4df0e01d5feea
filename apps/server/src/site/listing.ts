/** The list of matches, a page at a time. Only the unfinished ones are in memory, and the rest are read from the lobby's end. */
import {
  isPractice,
  lobbyFold,
  type Match,
  type MatchList,
  type MatchStatus,
  type MatchSummary,
  matchWithoutDeleted,
  Rejection,
  summaryIn,
  summaryOf,
  summaryWithoutDeleted,
} from "@turnlog/online";
import type { Site } from "./site.ts";

const PAGE_SIZE = 50;
const MOST_EVENTS_READ = 500;
export const STATUSES = ["open", "playing", "over"] as const;

/** A page goes on below `number`, which counts down within each status. */
const CURSOR = /^(open|playing|over)-(\d{1,15})$/;

interface Row {
  /** Absent for an event of the lobby that lists nothing. */
  readonly summary: MatchSummary | undefined;
  readonly number: number;
}

export async function listMatches(
  site: Site,
  only: MatchStatus | undefined,
  after: string | undefined,
  caller: string | undefined,
): Promise<MatchList> {
  const [, from, below] = CURSOR.exec(after ?? "") ?? [];
  if (after !== undefined && below === undefined)
    throw new Rejection("bad-request", '"after" must be a page\'s "next".');
  const first = STATUSES.find((status) => status === from) ?? "open";
  const accounts = await site.accounts.current();
  const matches: MatchSummary[] = [];
  for (const status of STATUSES.slice(STATUSES.indexOf(first))) {
    if ((only ?? status) !== status) continue;
    const end = status === from && below !== undefined ? Number(below) : Number.MAX_SAFE_INTEGER;
    const rows = status === "over" ? await finishedRows(site, end) : await unfinishedRows(site, status, end);
    for (const [index, { summary, number }] of rows.entries()) {
      // Whoever found a practice match could watch the team that its player is preparing.
      if (summary && (!isPractice(summary) || summary.players.player.name === caller))
        matches.push(summaryWithoutDeleted(summary, accounts));
      if (matches.length === PAGE_SIZE || (status === "over" && index === MOST_EVENTS_READ - 1)) {
        return { matches, next: `${status}-${number}` };
      }
    }
  }
  return { matches, next: null };
}

export async function shownMatch({ accounts }: Site, match: Match): Promise<Match> {
  return matchWithoutDeleted(match, await accounts.current());
}

async function unfinishedRows(site: Site, status: MatchStatus, end: number): Promise<Row[]> {
  return (await unfinished(site))
    .filter(({ match, number }) => number < end && (match.opponent !== null || !match.terms.unlisted))
    .map(({ id, match, number }) => ({ summary: summaryOf(id, match), number }))
    .filter(({ summary }) => summary.status === status);
}

/** Newest first. */
export async function unfinished({
  lobby,
  matches,
}: Site): Promise<{ id: string; match: Match; number: number }[]> {
  const found = [];
  for (const [id, { number }] of [...(await lobby.current()).unfinished].reverse()) {
    const match = await matches.readable(id);
    if (match) found.push({ id, match, number });
  }
  return found;
}

export async function finishedRows(
  { store, lobby }: Site,
  end: number,
  limit = MOST_EVENTS_READ,
): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of store.read(lobby.name, {
    direction: "backwards",
    from: end - 1,
    limit,
  })) {
    for (const event of page) {
      rows.push({ summary: lobbyFold.isEvent(event) ? summaryIn(event) : undefined, number: event.revision });
    }
  }
  return rows;
}
