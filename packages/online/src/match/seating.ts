/** Who may take a seat, and with what. A decision gives the events to append: none for a repeat, or it throws a `Rejection`. */
import {
  type Head,
  type MatchTerms,
  type PinnedContent,
  perContent,
  type TeamFormat,
  TurnlogError,
} from "@turnlog/core";
import { RANDOM_TEAM, type TeamRequest } from "../protocol/protocol.ts";
import { Rejection } from "../protocol/rejection.ts";
import { commitsOf } from "./commits.ts";
import type { Entrant, MatchEvent } from "./events.ts";
import { rulesOf } from "./rules.ts";
import { formatOf, type Match, seatOf } from "./state.ts";

/** The team as a match keeps it, and the match's level: 0 if the format has its own rule. With no level, the team sets it. */
export function checkTeam(
  head: Head,
  { team: text, adjustLevel: adjust = false }: TeamRequest,
  format: TeamFormat,
  level?: number,
): { team: string; level: number } {
  const { game, pinned } = head;
  const { teams } = rulesOf(game);
  if (format.dealsTeams && !isRandom(text))
    throw new Rejection("bad-team", `${format.name} deals its own teams. Ask for a random one.`);
  const team = teamOf(head, text, { format: format.id, level: level || undefined, adjust });
  const own = team === null ? format.usualLevel : teams.levelOf(team);
  if (team === null) assertCanDeal(head, format);
  return {
    team: team === null ? RANDOM_TEAM : teams.write(team, pinned.content),
    level: format.usualLevel === null ? 0 : (level ?? own ?? 0),
  };
}

function isRandom(text: string): boolean {
  return text.trim().toLowerCase() === RANDOM_TEAM;
}

/** The ids of the formats in which a team has been dealt. */
const dealableIn = perContent((_: PinnedContent) => new Set<string>());

function assertCanDeal({ game, pinned, dice }: Head, format: TeamFormat): void {
  const known = dealableIn(pinned);
  if (known.has(format.id)) return;
  try {
    rulesOf(game).teams.random(pinned.content, dice.bot(0), undefined, format.id);
  } catch (error) {
    throw error instanceof TurnlogError ? new Rejection("bad-team", error.message) : error;
  }
  known.add(format.id);
}

/** Null for a random team, which the game deals from the match's dice. */
function teamOf({ game, pinned }: Head, text: string, terms: MatchTerms): unknown {
  if (isRandom(text)) return null;
  const reading = rulesOf(game).matches.readTeam(text, pinned.content, terms);
  if ("team" in reading) return reading.team;
  const lines = reading.problems.map(({ line, message }) => `Line ${line}: ${message}`);
  throw new Rejection("bad-team", lines.join("\n"), reading.problems);
}

/** The entrant as the free seat would have them, or nothing if they have it already. */
export function admit(match: Match, entrant: Entrant, adjustLevel = false): Entrant | undefined {
  const { terms, head } = match;
  const { name, team, bot } = entrant;
  const seat = bot === null ? seatOf(match, name) : null;
  if (seat === "opponent") return undefined;
  if (seat === "player")
    throw new Rejection("own-match", "This is your own match. Send somebody else its link.");
  assertOpenTo(match, name);
  // One that names no format was opened when any team could meet any other.
  if (bot === null && terms.format && isRandom(team) !== isRandom(terms.player.team)) {
    const kind = isRandom(team) ? "teams that their players have built" : "random teams";
    throw new Rejection("not-open", `This match is between ${kind}.`);
  }
  const format = rulesOf(head.game).teams.format(head.pinned.content, formatOf(terms).id);
  if (format === undefined) throw new Error("A match's content lacks its format.");
  return { ...entrant, team: checkTeam(head, { team, adjustLevel }, format, terms.level).team };
}

function assertOpenTo({ opponent, result, terms }: Match, name: string): void {
  if (opponent) throw new Rejection("not-open", "Somebody else has joined this match. You can watch it.");
  if (result) throw new Rejection("not-open", `This match is ${result.ending}.`);
  if ((terms.reservedFor ?? name) !== name)
    throw new Rejection("not-open", "This match is kept for somebody else.");
}

export function join(match: Match, entrant: Entrant, rated: boolean): MatchEvent[] {
  const { terms, head } = match;
  const opponent = admit(match, entrant);
  if (opponent === undefined) return [];
  const agreed = { format: formatOf(terms).id, level: terms.level || undefined };
  const seated = ({ name, team }: Entrant): { name: string; team: unknown } => ({
    name,
    team: teamOf(head, team, { ...agreed, adjust: true }),
  });
  const entrants = { player: seated(terms.player), opponent: seated(opponent) };
  const opening = rulesOf(head.game).matches.opening(entrants, agreed);
  return [{ type: "MatchJoined", data: { opponent, rated, commits: commitsOf(head, [opening]) } }];
}

export function decline(match: Match, name: string): MatchEvent[] {
  if (match.terms.reservedFor !== name)
    throw new Rejection("not-seated", "This match was not offered to you.");
  if (match.opponent) throw new Rejection("not-open", "You have joined this match already.");
  return match.result ? [] : [{ type: "MatchWithdrawn", data: { ending: "declined" } }];
}
