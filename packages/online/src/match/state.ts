import {
  advance,
  type Chosen,
  type ContentLookup,
  eventProblem,
  findGame,
  type GameEvent,
  type Head,
  type Registry,
  SIDES,
  type Side,
  startingHead,
  TurnlogError,
} from "@turnlog/core";
import {
  type Ending,
  FIRST_FORMAT,
  FORFEIT,
  type FormatName,
  type MatchState,
} from "../protocol/protocol.ts";
import { eventGuard, type Fold } from "../streams/fold.ts";
import {
  type Commits,
  type Entrant,
  eventsIn,
  type MatchEvent,
  matchEventSchemas,
  type Terms,
} from "./events.ts";
import { choicesAt, rulesOf, winnerAt } from "./rules.ts";

/** The battle moves on: it starts, the last choice is in, or somebody forfeits. */
export interface MatchStep {
  readonly before: Head;
  readonly chosen: Readonly<Record<Side, readonly string[]>>;
  readonly commits: Commits;
  readonly at: number;
}

type BySeat<Value> = Readonly<Partial<Record<Side, Value | undefined>>>;

export interface Match {
  readonly terms: Terms;
  readonly openedAt: number;
  readonly opponent: Entrant | null;
  readonly head: Head;
  readonly steps: readonly MatchStep[];
  /** A seat's choices for the next step before its last, and where they alone would leave the game. */
  readonly parts: BySeat<{ readonly choices: readonly string[]; readonly head: Head }>;
  /** A seat's last choice for the next step. The game hears of any only once every choice is in. */
  readonly pending: Chosen;
  readonly takenBack: BySeat<number>;
  /** What a seat has tried at this step and found barred. */
  readonly barred: Chosen;
  readonly clockStartedAt: number;
  readonly rated: boolean;
  readonly result: { readonly winner: Side | null; readonly ending: Ending } | null;
  readonly ratingChanges: MatchState["ratingChanges"];
  readonly rematch: MatchState["rematch"];
}

const UNCHOSEN = { parts: {}, pending: {}, takenBack: {}, barred: {} };

const isEvent = eventGuard(matchEventSchemas);

/** `contentOf` must know the content that a match is opened with. */
export function matchFold(games: Registry, contentOf: ContentLookup): Fold<Match | undefined, MatchEvent> {
  return {
    initial: () => undefined,
    isEvent,
    evolve(match, event, at) {
      if (event.type !== "MatchOpened") return match && evolve(match, event, at);
      const terms = event.data;
      const head = startingHead(
        findGame(games, terms.game, terms.rules),
        terms.seed,
        contentOf(terms.content),
      );
      const nothingYet = { opponent: null, result: null, ratingChanges: null, rematch: null };
      const unplayed = { steps: [], rated: false, ...UNCHOSEN };
      return { terms, openedAt: at, clockStartedAt: at, head, ...unplayed, ...nothingYet };
    },
  };
}

function evolve(match: Match, { type, data }: MatchEvent, at: number): Match {
  switch (type) {
    case "MatchOpened":
      return match;
    case "MatchWithdrawn":
      return { ...match, result: { winner: null, ending: data.ending } };
    case "MatchJoined": {
      const { opponent, commits, rated = opponent.bot === null } = data;
      return moveOn({ ...match, opponent, rated }, commits, at, "played");
    }
    case "ChoiceBarred":
      return { ...match, barred: { ...match.barred, [data.seat]: data.choice } };
    case "ClockRestarted":
      return { ...match, clockStartedAt: at };
    case "PartChosen": {
      const { seat, choice, commits } = data;
      const part = {
        choices: [...chosenBy(match, seat), choice],
        head: afterCommits(headFor(match, seat), commits),
      };
      return {
        ...match,
        parts: { ...match.parts, [seat]: part },
        barred: { ...match.barred, [seat]: undefined },
      };
    }
    case "ChoiceTakenBack": {
      const { seat } = data;
      const { parts, pending, barred, takenBack } = match;
      return {
        ...match,
        parts: { ...parts, [seat]: undefined },
        pending: pending[seat] === undefined ? pending : { ...pending, [seat]: undefined },
        barred: parts[seat] ? { ...barred, [seat]: undefined } : barred,
        takenBack: { ...takenBack, [seat]: (takenBack[seat] ?? 0) + 1 },
      };
    }
    case "ChoiceMade": {
      const chosen = { ...match, pending: { ...match.pending, [data.seat]: data.choice } };
      return data.commits.length === 0 ? chosen : moveOn(chosen, data.commits, at, "played");
    }
    case "MatchForfeited": {
      const leavers = data.ending === "forfeit" ? data.seats : [];
      const pending = { ...match.pending, ...Object.fromEntries(leavers.map((seat) => [seat, FORFEIT])) };
      return moveOn(
        { ...match, pending, rated: match.rated && !data.unplayed },
        data.commits,
        at,
        data.ending,
      );
    }
    case "MatchRated":
      return { ...match, ratingChanges: data };
    case "RematchOffered":
      return { ...match, rematch: { ...data, accepted: false } };
    case "RematchAccepted":
      return { ...match, rematch: match.rematch && { ...match.rematch, accepted: true } };
    case "RematchWithdrawn":
      return { ...match, rematch: null };
  }
}

function moveOn(match: Match, commits: Commits, at: number, ending: Ending): Match {
  const head = afterCommits(match.head, commits);
  const winner = winnerAt(head);
  const chosen = { player: chosenBy(match, "player"), opponent: chosenBy(match, "opponent") };
  const steps = [...match.steps, { before: match.head, chosen, commits, at }];
  const result = winner === undefined ? null : { winner, ending };
  return { ...match, head, steps, ...UNCHOSEN, clockStartedAt: at, result };
}

function afterCommits(head: Head, commits: Commits): Head {
  const events = eventsIn(commits);
  for (const event of events) {
    const problem = eventProblem(head.game, event);
    if (problem !== undefined) throw new TurnlogError(problem);
  }
  return events.reduce(headAfter, head);
}

export function headAfter(head: Head, event: GameEvent): Head {
  return advance(head, event, () => head.pinned);
}

export function entrantAt(match: Match, seat: Side): Entrant | null {
  return seat === "player" ? match.terms.player : match.opponent;
}

export function seatOf(match: Match, account: string | undefined): Side | null {
  const isTheirs = (entrant: Entrant | null): boolean => entrant?.bot === null && entrant.name === account;
  return SIDES.find((seat) => isTheirs(entrantAt(match, seat))) ?? null;
}

export function formatOf({ format }: Terms): FormatName {
  return format ?? FIRST_FORMAT;
}

/** The game as an onlooker has it. */
export function headFor({ head, parts }: Match, seat: Side | null): Head {
  return (seat && parts[seat]?.head) ?? head;
}

/** At this step. */
export function chosenBy({ parts, pending }: Match, seat: Side): readonly string[] {
  const [earlier, last] = [parts[seat]?.choices ?? [], pending[seat]];
  return last === undefined ? earlier : [...earlier, last];
}

export function choicesIn(match: Match, seat: Side): readonly string[] {
  return match.pending[seat] === undefined ? choicesAt(headFor(match, seat), seat) : [];
}

/** The choices that a seat is shown at this step, whether or not it has chosen. One try tells it which are legal. */
export function offeredIn(match: Match, seat: Side): readonly string[] {
  const head = headFor(match, seat);
  if (match.steps.length === 0 || match.barred[seat] !== undefined) return choicesAt(head, seat);
  return rulesOf(head.game).matches.offered(head.state, seat, head.pinned.content);
}

export function waitingFor(match: Match): Side[] {
  return SIDES.filter((seat) => choicesIn(match, seat).length > 0);
}

/** When it was opened, or last moved on. */
export function movedAt({ steps, openedAt }: Match): number {
  return steps.at(-1)?.at ?? openedAt;
}

/** It follows from the events alone, so any server can hold a match to it. Practice has none. */
export function deadlineOf(match: Match): number | null {
  const { turnSeconds, openSeconds } = match.terms;
  return match.result || match.opponent?.bot
    ? null
    : match.clockStartedAt + 1000 * (match.opponent ? turnSeconds : openSeconds);
}
