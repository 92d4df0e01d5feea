/** What a person does with matches. The seat always comes from the session's account. */
import { randomBytes } from "node:crypto";
import { listWords, otherSide, type Side, secretSeed, startingHead } from "@turnlog/core";
import {
  admit,
  botName,
  CANCEL,
  type ChoiceRequest,
  checkTeam,
  choose,
  type Entrant,
  entrantAt,
  isStaked,
  join,
  ladderEntryOf,
  listMatch,
  type Match,
  type MatchEvent,
  type MatchRequest,
  RANDOM_TEAM,
  Rejection,
  rulesOf,
  seatOf,
  stakeMatch,
  type TeamRequest,
} from "@turnlog/online";
import type { Site } from "./site.ts";

/** Stands for whichever bot the game usually plays with. */
const USUAL_BOT = "usual";

export interface Opened {
  readonly id: string;
  readonly match: Match;
}

/** Opens a match, which starts at once if it is against a bot. */
export async function openMatch(site: Site, name: string, request: MatchRequest): Promise<Opened> {
  const { bots } = rulesOf(site.settings.game).teams;
  const { against, bot } = request;
  if (bot !== undefined && !(against && bots.includes(bot))) {
    throw new Rejection(
      "bad-request",
      `"bot" goes with "against": "bot", and must be ${listWords(bots, "or")}.`,
    );
  }
  if (against === undefined) return open(site, name, request);
  const opponent = {
    name: botName(bot),
    rating: null,
    bot: bot ?? USUAL_BOT,
    team: RANDOM_TEAM,
  };
  return practise(site, name, request, opponent);
}

async function practise(
  site: Site,
  name: string,
  request: TeamRequest,
  bot: Entrant,
  level?: number,
): Promise<Opened> {
  const { id } = await open(site, name, { ...request, unlisted: true }, { reservedFor: bot.name, level });
  return { id, match: await act(site, id, (match) => join(match, bot, false)) };
}

async function open(
  site: Site,
  name: string,
  request: MatchRequest,
  agreed: { reservedFor?: string; level?: number; rematchOf?: string } = {},
): Promise<Opened> {
  const { game, pinned, turnSeconds, openSeconds } = site.settings;
  const seed = secretSeed(randomBytes(32));
  const { team, level } = checkTeam(startingHead(game, seed, pinned), request, agreed.level);
  const player = await entrantOf(site, name, team);
  const id = randomBytes(10).toString("hex");
  await site.lobby.commit((lobby) => listMatch(lobby, id, name));
  const log = { game: game.id, rules: game.rules, seed, content: pinned.hash };
  const data = {
    ...log,
    level,
    turnSeconds,
    openSeconds,
    player,
    unlisted: request.unlisted ?? false,
    reservedFor: agreed.reservedFor ?? null,
    rematchOf: agreed.rematchOf ?? null,
  };
  await site.matches.stream(id).commit(() => [{ type: "MatchOpened", data }]);
  return { id, match: await site.matches.get(id) };
}

export async function joinMatch(site: Site, id: string, name: string, request: TeamRequest): Promise<Match> {
  const asking = await entrantOf(site, name, request.team);
  const found = await site.referee.runClock(id);
  const entrant = admit(found, asking, request.adjustLevel);
  if (entrant === undefined) return found;
  const lobby = await site.lobby.commit((state, now) => stakeMatch(state, id, name, now));
  const rated = isStaked(lobby, id, name);
  return act(site, id, (match) => join(match, entrant, rated));
}

export function sendChoice(site: Site, id: string, name: string, request: ChoiceRequest): Promise<Match> {
  return act(site, id, (match) => choose(match, seated(match, name).seat, request));
}

/** The first seat to ask opens a match for the two, with the same teams, and the second joins it. */
export async function rematch(site: Site, oldId: string, name: string): Promise<Opened> {
  const old = await site.matches.get(oldId);
  const { seat, team } = seated(old, name);
  const other = entrantAt(old, otherSide(seat));
  if (!old.result || !other)
    throw new Rejection("not-over", "Only a match that has been played has a rematch.");
  if (other.bot !== null) return practise(site, name, { team }, other, old.terms.level);

  const offer = old.rematch && { id: old.rematch.id, match: await site.matches.get(old.rematch.id) };
  if (offer && !offer.match.result) {
    return old.rematch?.by === seat
      ? offer
      : { id: offer.id, match: await joinMatch(site, offer.id, name, { team }) };
  }
  const own = await open(
    site,
    name,
    { team, unlisted: true },
    { reservedFor: other.name, level: old.terms.level, rematchOf: oldId },
  );
  const offered = await site.matches.commit(oldId, (match) =>
    match.rematch?.id === offer?.id ? [{ type: "RematchOffered", data: { id: own.id, by: seat } }] : [],
  );
  if (offered.rematch?.id === own.id) return own;
  // Both asked at once, and the other's offer stands.
  await sendChoice(site, own.id, name, { step: 0, choice: CANCEL });
  return rematch(site, oldId, name);
}

/** The clock comes first, so that being late does not depend on when the referee last looked. */
async function act(site: Site, id: string, decide: (match: Match) => readonly MatchEvent[]): Promise<Match> {
  await site.referee.runClock(id);
  const match = await site.matches.commit(id, decide);
  await site.referee.followUp(id, match);
  return match;
}

async function entrantOf({ lobby }: Site, name: string, team: string): Promise<Entrant> {
  return { name, rating: ladderEntryOf(await lobby.current(), name).rating, bot: null, team };
}

function seated(match: Match, name: string): { seat: Side; team: string } {
  const seat = seatOf(match, name);
  const entrant = seat && entrantAt(match, seat);
  if (!seat || !entrant) throw new Rejection("not-seated", "You have no seat in this match.");
  return { seat, team: entrant.team };
}
