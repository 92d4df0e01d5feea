/** What may happen in a match. A decision gives the events to append: none for a repeat, or it throws a `Rejection`. */
import {
  decideAt,
  type GameCommand,
  type Head,
  isRefusal,
  type LevelRule,
  listWords,
  SIDES,
  type Side,
  type Thinking,
} from "@turnlog/core";
import { CANCEL, type ChoiceRequest, FORFEIT, RANDOM_TEAM, type TeamRequest } from "../protocol.ts";
import { Rejection } from "../rejection.ts";
import type { Commits, Entrant, MatchEvent } from "./events.ts";
import { rulesOf } from "./rules.ts";
import { choicesIn, headAfter, type Match, offeredIn, seatOf, waitingFor } from "./state.ts";

/** The team as a match keeps it, and its level. With no level, the team sets it. */
export function checkTeam(
  head: Head,
  { team: text, adjustLevel = false }: TeamRequest,
  level?: number,
): { team: string; level: number } {
  const { game, pinned, dice } = head;
  const { teams } = rulesOf(game);
  const team = teamOf(head, text, { level, adjust: adjustLevel });
  if (team !== null) return { team: teams.write(team, pinned.content), level: teams.levelOf(team) };
  return { team: RANDOM_TEAM, level: level ?? teams.levelOf(teams.random(pinned.content, dice.bot(0))) };
}

/** Null for a random team, which the game deals from the match's dice. */
function teamOf({ game, pinned }: Head, text: string, rule: LevelRule): unknown {
  if (text.trim().toLowerCase() === RANDOM_TEAM) return null;
  const reading = rulesOf(game).matches.readTeam(text, pinned.content, rule);
  if ("team" in reading) return reading.team;
  const lines = reading.problems.map(({ line, message }) => `Line ${line}: ${message}`);
  throw new Rejection("bad-team", lines.join("\n"), reading.problems);
}

/** The entrant as the free seat would have them, or nothing if they have it already. */
export function admit(match: Match, entrant: Entrant, adjustLevel = false): Entrant | undefined {
  const { terms, head } = match;
  const seat = entrant.bot === null ? seatOf(match, entrant.name) : null;
  if (seat === "opponent") return undefined;
  if (seat === "player")
    throw new Rejection("own-match", "This is your own match. Send somebody else its link.");
  if (match.opponent)
    throw new Rejection("not-open", "Somebody else has joined this match. You can watch it.");
  if (match.result) throw new Rejection("not-open", `This match is ${match.result.ending}.`);
  if ((terms.reservedFor ?? entrant.name) !== entrant.name) {
    throw new Rejection("not-open", `This match is kept for ${terms.reservedFor}.`);
  }
  return { ...entrant, team: checkTeam(head, { team: entrant.team, adjustLevel }, terms.level).team };
}

export function join(match: Match, entrant: Entrant, rated: boolean): MatchEvent[] {
  const { terms, head } = match;
  const opponent = admit(match, entrant);
  if (opponent === undefined) return [];
  const seated = ({ name, team }: Entrant): { name: string; team: unknown } => ({
    name,
    team: teamOf(head, team, { level: terms.level, adjust: true }),
  });
  const entrants = { player: seated(terms.player), opponent: seated(opponent) };
  const opening = rulesOf(head.game).matches.opening(entrants, terms.level);
  return [{ type: "MatchJoined", data: { opponent, rated, commits: commitsOf(head, [opening]) } }];
}

export function choose(match: Match, seat: Side, { step, choice }: ChoiceRequest): MatchEvent[] {
  if (choice === CANCEL && match.opponent)
    throw new Rejection("not-open", "Somebody has joined, so the match cannot be cancelled.");
  if (choice === FORFEIT || choice === CANCEL) return leave(match, seat);
  const current = match.steps.length;
  if ((step === current ? match.pending : match.steps[step]?.chosen)?.[seat] === choice) return [];
  if (match.result) throw matchIsOver();
  if (step !== current) throw new Rejection("wrong-step", `The match is at step ${current}, not ${step}.`);
  if (match.pending[seat] !== undefined) throw new Rejection("already-chosen", "You have already chosen.");
  const choices = choicesIn(match, seat);
  if (choices.length === 0) throw new Rejection("wrong-step", "You have nothing to choose at this step.");
  if (choices.includes(choice))
    return [{ type: "ChoiceMade", data: { seat, choice, commits: resolve(match, seat, choice) } }];
  if (match.barred[seat] === choice) return [];
  const offered = offeredIn(match, seat);
  if (offered.includes(choice)) return [{ type: "ChoiceBarred", data: { seat, choice } }];
  throw new Rejection("illegal-choice", `That cannot be chosen now. Choose ${listWords(offered, "or")}.`);
}

/** The game gets the choices in the order of the seats, so that nothing depends on who was quicker. */
function resolve(match: Match, last: Side, choice: string): Commits {
  if (waitingFor(match).length > 1) return [];
  const { matches } = rulesOf(match.head.game);
  const commands = SIDES.flatMap((seat) => {
    const chosen = seat === last ? choice : match.pending[seat];
    return chosen === undefined ? [] : matches.choose(seat, chosen);
  });
  return commitsOf(match.head, commands);
}

function leave(match: Match, seat: Side): MatchEvent[] {
  if (match.result?.ending === "cancelled" || match.steps.at(-1)?.chosen[seat] === FORFEIT) return [];
  if (match.result) throw matchIsOver();
  return match.opponent
    ? forfeit(match, [seat], "forfeit")
    : [{ type: "MatchWithdrawn", data: { ending: "cancelled" } }];
}

export function forfeit({ head, steps }: Match, seats: Side[], ending: "forfeit" | "timeout"): MatchEvent[] {
  const command = rulesOf(head.game).matches.forfeit(seats, ending === "forfeit" ? "left" : "timeout");
  const unplayed = steps.length === 1;
  return [{ type: "MatchForfeited", data: { seats, ending, unplayed, commits: commitsOf(head, [command]) } }];
}

/** A bot always has the seat `opponent`. */
export function isBotDue(match: Match): boolean {
  return typeof match.opponent?.bot === "string" && choicesIn(match, "opponent").length > 0;
}

/** The bot thinks from the game's state, which holds no pending choice. Any server comes to the same one. */
export function thinkForBot({ head, opponent }: Match): Thinking<string> {
  const { game, state, pinned, dice, revision } = head;
  const random = dice.bot(revision + 1);
  return rulesOf(game).matches.think(opponent?.bot ?? null, state, "opponent", pinned.content, random);
}

function commitsOf(start: Head, commands: readonly GameCommand[]): Commits {
  let head = start;
  return commands.map((command, index) => {
    const events = decideAt(head, command);
    if (isRefusal(events)) throw new Error(`The site's ${command.type} was refused: ${events.refused}`);
    if (index < commands.length - 1) head = events.reduce(headAfter, head);
    return { command, events: [...events] };
  });
}

function matchIsOver(): Rejection {
  return new Rejection("wrong-step", "The match is over.");
}
