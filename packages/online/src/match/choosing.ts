/** What a seat may do. A decision gives the events to append: none for a repeat, or it throws a `Rejection`. */
import { listWords, otherSide, SIDES, type Side, type Thinking } from "@turnlog/core";
import { CANCEL, type ChoiceRequest, FORFEIT, UNDO } from "../protocol/protocol.ts";
import { Rejection } from "../protocol/rejection.ts";
import { commitsOf } from "./commits.ts";
import { type Commits, eventsIn, type MatchEvent } from "./events.ts";
import { choicesAt, rulesOf } from "./rules.ts";
import { choicesIn, chosenBy, headAfter, headFor, type Match, offeredIn, waitingFor } from "./state.ts";

const MOST_TAKEN_BACK = 20;

export function choose(match: Match, seat: Side, request: ChoiceRequest): MatchEvent[] {
  const { step, choice } = request;
  if (choice === CANCEL && match.opponent)
    throw new Rejection("not-open", "Somebody has joined, so the match cannot be cancelled.");
  if (choice === FORFEIT || choice === CANCEL) return leave(match, seat);
  if (isRepeat(match, seat, request)) return [];
  if (match.result) throw matchIsOver();
  const current = match.steps.length;
  if (step !== current) throw new Rejection("wrong-step", `The match is at step ${current}, not ${step}.`);
  if (choice === UNDO) return takeBack(match, seat);
  if (match.pending[seat] !== undefined) throw new Rejection("already-chosen", "You have already chosen.");
  const due = chosenBy(match, seat).length;
  if ((request.part ?? due) !== due)
    throw new Rejection("wrong-step", `You are at part ${due} of this step.`);
  const choices = choicesIn(match, seat);
  if (choices.length === 0) throw new Rejection("wrong-step", "You have nothing to choose at this step.");
  if (choices.includes(choice)) return [taken(match, seat, choice)];
  if (match.barred[seat] === choice) return [];
  const offered = offeredIn(match, seat);
  if (offered.includes(choice)) return [{ type: "ChoiceBarred", data: { seat, choice } }];
  throw new Rejection("illegal-choice", `That cannot be chosen now. Choose ${listWords(offered, "or")}.`);
}

/** With no `part`, only a seat's last choice can be told from its next. */
function isRepeat(match: Match, seat: Side, { step, part, choice }: ChoiceRequest): boolean {
  const isCurrent = step === match.steps.length;
  const chosen = isCurrent ? chosenBy(match, seat) : (match.steps[step]?.chosen[seat] ?? []);
  if (part !== undefined) return chosen[part] === choice;
  return chosen.at(-1) === choice && (!isCurrent || match.pending[seat] !== undefined);
}

/** A seat that chooses for several creatures does not wait for the other after each. */
function taken(match: Match, seat: Side, choice: string): MatchEvent {
  if (choicesAt(match.head, otherSide(seat)).length > 0) {
    const head = headFor(match, seat);
    const commits = commitsOf(head, [rulesOf(head.game).matches.choose(seat, choice)]);
    const after = eventsIn(commits).reduce(headAfter, head);
    if (choicesAt(after, seat).length > 0) return { type: "PartChosen", data: { seat, choice, commits } };
  }
  return { type: "ChoiceMade", data: { seat, choice, commits: resolve(match, seat, choice) } };
}

/** The game gets the choices in the order of the seats, so that nothing depends on who was quicker. */
function resolve(match: Match, last: Side, choice: string): Commits {
  if (waitingFor(match).length > 1) return [];
  const { matches } = rulesOf(match.head.game);
  const commands = SIDES.flatMap((seat) =>
    [...chosenBy(match, seat), ...(seat === last ? [choice] : [])].map((each) => matches.choose(seat, each)),
  );
  return commitsOf(match.head, commands);
}

function takeBack(match: Match, seat: Side): MatchEvent[] {
  if (chosenBy(match, seat).length === 0) return [];
  if ((match.takenBack[seat] ?? 0) >= MOST_TAKEN_BACK)
    throw new Rejection(
      "already-chosen",
      `You have changed your mind ${MOST_TAKEN_BACK} times, so this choice stands.`,
    );
  return [{ type: "ChoiceTakenBack", data: { seat } }];
}

function leave(match: Match, seat: Side): MatchEvent[] {
  if (match.result?.ending === "cancelled" || match.steps.at(-1)?.chosen[seat].at(-1) === FORFEIT) return [];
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

/** The bot thinks from a state that holds no choice of the other seat's. Any server comes to the same one. */
export function* thinkForBot(match: Match): Thinking<Required<ChoiceRequest>> {
  const { game, state, pinned, dice, revision } = headFor(match, "opponent");
  const bot = match.opponent?.bot ?? null;
  const choice = yield* rulesOf(game).matches.think(
    bot,
    state,
    "opponent",
    pinned.content,
    dice.bot(revision + 1),
  );
  return { step: match.steps.length, part: chosenBy(match, "opponent").length, choice };
}

function matchIsOver(): Rejection {
  return new Rejection("wrong-step", "The match is over.");
}
