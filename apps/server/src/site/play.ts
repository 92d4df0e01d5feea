/** What a person does with matches. The seat always comes from the session's account. */
import { listWords, otherSide, type Side } from "@turnlog/core";
import {
  accountCalled,
  admit,
  botName,
  CANCEL,
  type ChoiceRequest,
  choose,
  decline,
  type Entrant,
  entrantAt,
  FORFEIT,
  findAccount,
  findLiveAccount,
  formatOf,
  isStaked,
  join,
  joinQueue,
  leaveQueue,
  listMatch,
  type Match,
  type MatchEvent,
  type MatchRequest,
  pairingOf,
  type Queued,
  type QueueRequest,
  RANDOM_TEAM,
  Rejection,
  rulesOf,
  seatOf,
  stakeMatch,
  type TeamRequest,
  waitingFor,
} from "@turnlog/online";
import { unfinished } from "./listing.ts";
import { type Agreed, entrantOf, newMatchId, queueTermsFor, termsFor } from "./opening.ts";
import type { Site } from "./site.ts";

/** Stands for whichever bot the game usually plays with. */
const USUAL_BOT = "usual";

/** A client that gets no answer to a choice loses nothing if it is stored together with the other seat's. */
export type Haste = "at once" | "with the other seat's";

export interface Opened {
  readonly id: string;
  readonly match: Match;
}

/** Opens a match, which starts at once if it is against a bot. */
export async function openMatch(site: Site, name: string, request: MatchRequest): Promise<Opened> {
  const { bots } = rulesOf(site.settings.game).teams;
  const { against, bot, challenge, unlisted = false } = request;
  if (bot !== undefined && !(against && bots.includes(bot))) {
    throw new Rejection(
      "bad-request",
      `"bot" goes with "against": "bot", and must be ${listWords(bots, "or")}.`,
    );
  }
  if (against)
    return practise(site, name, request, {
      name: botName(bot),
      rating: null,
      bot: bot ?? USUAL_BOT,
      team: RANDOM_TEAM,
    });
  if (challenge === undefined) return open(site, name, request, { unlisted });
  return openChallenge(site, name, request, await playerCalled(site, challenge));
}

export function openChallenge(
  site: Site,
  name: string,
  request: QueueRequest,
  reservedFor: string,
): Promise<Opened> {
  if (reservedFor === name)
    throw new Rejection("own-match", "You cannot challenge yourself. Practise against the bot.");
  return open(site, name, request, { unlisted: true, reservedFor });
}

async function playerCalled({ accounts }: Site, typed: string): Promise<string> {
  return accountCalled(await accounts.current(), typed, "to play").name;
}

async function practise(
  site: Site,
  name: string,
  request: QueueRequest,
  bot: Entrant,
  level?: number,
): Promise<Opened> {
  const { id } = await open(site, name, request, { unlisted: true, reservedFor: bot.name, level });
  return { id, match: await act(site, id, (match) => join(match, bot, false)) };
}

async function open(site: Site, name: string, request: QueueRequest, agreed: Agreed): Promise<Opened> {
  const data = termsFor(site.settings, await site.lobby.current(), name, request, agreed);
  const id = newMatchId();
  const isGuest = findAccount(await site.accounts.current(), name) === undefined;
  await site.lobby.commit((lobby) => listMatch(lobby, id, name, isGuest));
  await site.matches.stream(id).commit(() => [{ type: "MatchOpened", data }]);
  return { id, match: await site.matches.get(id) };
}

export async function queueFor(
  site: Site,
  name: string,
  request: QueueRequest,
  guest = false,
): Promise<Queued> {
  const { settings, lobby, referee } = site;
  const terms = queueTermsFor(settings, await lobby.current(), name, request);
  await referee.closeFinished();
  await lobby.commit((state, now) =>
    joinQueue(
      state,
      { name, format: formatOf(terms), team: terms.player.team, ...(guest && { guest }) },
      now,
    ),
  );
  await referee.pair();
  const match = pairingOf(await lobby.current(), name) ?? null;
  if (match !== null) await referee.start(match);
  return { match };
}

export async function joinMatch(site: Site, id: string, name: string, request: TeamRequest): Promise<Match> {
  const found = await site.referee.runClock(id);
  const asking = entrantOf(await site.lobby.current(), formatOf(found.terms).id, name, request.team);
  const entrant = admit(found, asking, request.adjustLevel);
  if (entrant === undefined) return found;
  const accounts = await site.accounts.current();
  const hasGuest = [name, found.terms.player.name].some(
    (each) => findLiveAccount(accounts, each) === undefined,
  );
  const lobby = await site.lobby.commit((state, now) => (hasGuest ? [] : stakeMatch(state, id, name, now)));
  const rated = isStaked(lobby, id, name);
  const joined = await act(site, id, (match) => join(match, entrant, rated));
  if (found.terms.rematchOf !== null) {
    await site.matches.commit(found.terms.rematchOf, ({ rematch }) =>
      rematch?.id === id && !rematch.accepted ? [{ type: "RematchAccepted", data: {} }] : [],
    );
  }
  return joined;
}

export function declineMatch(site: Site, id: string, name: string): Promise<Match> {
  return act(site, id, (match) => decline(match, name));
}

export function sendChoice(
  site: Site,
  id: string,
  name: string,
  request: ChoiceRequest,
  haste: Haste = "at once",
): Promise<Match> {
  return act(site, id, (match) => choose(match, seated(match, name).seat, request), haste);
}

/** For an account that is gone. If the server dies first, the clocks come to the same end. */
export async function withdrawFromAll(site: Site, name: string): Promise<void> {
  await site.lobby.commit((lobby) => leaveQueue(lobby, name));
  const withdrawal = (match: Match): MatchEvent[] => {
    const seat = seatOf(match, name);
    if (match.result) return [];
    if (seat) return choose(match, seat, { step: 0, choice: FORFEIT });
    return match.terms.reservedFor === name ? decline(match, name) : [];
  };
  for (const { id, match } of await unfinished(site))
    if (withdrawal(match).length > 0) await act(site, id, withdrawal);
}

/** The first seat to ask opens a match for the two, with the same teams, and the second joins it. */
export async function rematch(site: Site, oldId: string, name: string): Promise<Opened> {
  const old = await site.matches.get(oldId);
  const { seat, team } = seated(old, name);
  const other = entrantAt(old, otherSide(seat));
  if (!old.result || !other)
    throw new Rejection("not-over", "Only a match that has been played has a rematch.");
  const request = { team, format: formatOf(old.terms).id };
  if (other.bot !== null) return practise(site, name, request, other, old.terms.level);

  const offer = old.rematch && { id: old.rematch.id, match: await site.matches.get(old.rematch.id) };
  if (offer && !offer.match.result) {
    return old.rematch?.by === seat
      ? offer
      : { id: offer.id, match: await joinMatch(site, offer.id, name, request) };
  }
  const reservedFor = await playerCalled(site, other.name);
  const own = await open(site, name, request, {
    unlisted: true,
    reservedFor,
    level: old.terms.level,
    rematchOf: oldId,
  });
  const offered = await site.matches.commit(oldId, (match) =>
    match.rematch?.id === offer?.id ? [{ type: "RematchOffered", data: { id: own.id, by: seat } }] : [],
  );
  if (offered.rematch?.id === own.id) return own;
  // Both asked at once, and the other's offer stands.
  await sendChoice(site, own.id, name, { step: 0, choice: CANCEL });
  return rematch(site, oldId, name);
}

/** The clock comes first, so that being late does not depend on when the referee last looked. */
async function act(
  site: Site,
  id: string,
  decide: (match: Match) => readonly MatchEvent[],
  haste: Haste = "at once",
): Promise<Match> {
  const before = await site.referee.runClock(id);
  const match = await site.matches.commit(id, decide, haste !== "at once" && waitingFor(before).length > 1);
  await site.referee.followUp(id, match);
  return match;
}

function seated(match: Match, name: string): { seat: Side; team: string } {
  const seat = seatOf(match, name);
  const entrant = seat && entrantAt(match, seat);
  if (!seat || !entrant) throw new Rejection("not-seated", "You have no seat in this match.");
  return { seat, team: entrant.team };
}
