/** The one way from a match to anybody outside: whatever a route or a stream sends of it is made here. */
import { type Assets, hashText, type LoggedEvent, logText, type Onlooker, type Side } from "@turnlog/core";
import {
  type Competitor,
  type Display,
  isPractice,
  type MatchState,
  type MatchSummary,
  RANDOM_TEAM,
  type ReportFrame,
} from "../protocol/protocol.ts";
import { Rejection } from "../protocol/rejection.ts";
import { type Entrant, eventsIn } from "./events.ts";
import { rulesOf } from "./rules.ts";
import { promptWithPaths, sceneWithPaths } from "./sprites.ts";
import {
  deadlineOf,
  formatOf,
  headAfter,
  headFor,
  type Match,
  type MatchStep,
  offeredIn,
  waitingFor,
} from "./state.ts";

/** A client that is further behind has only to catch up, and needs no scenes. */
const ANIMATED_STEPS = 3;

export function summaryOf(id: string, { terms, opponent, result, openedAt, rated }: Match): MatchSummary {
  return {
    id,
    status: result ? "over" : opponent ? "playing" : "open",
    players: { player: competitorOf(terms.player), opponent: opponent && competitorOf(opponent) },
    format: formatOf(terms),
    randomTeams: terms.player.team === RANDOM_TEAM,
    level: terms.level,
    rated: opponent ? rated : result === null,
    winner: result?.winner ?? null,
    ending: result?.ending ?? null,
    openedAt: timeText(openedAt),
  };
}

function competitorOf({ name, rating }: Entrant): Competitor {
  return { name, rating };
}

export function stateFor(id: string, match: Match, seat: Side | null, now: number): MatchState {
  const { terms, steps, result, rematch, ratingChanges } = match;
  const head = headFor(match, seat);
  const { matches } = rulesOf(head.game);
  const deadline = deadlineOf(match);
  const offered = seat ? offeredIn(match, seat) : [];
  const chosen = (seat && match.pending[seat]) ?? null;
  return {
    ...summaryOf(id, match),
    seat,
    invited: seat && steps.length === 0 && !result ? terms.reservedFor : null,
    step: steps.length,
    part: (seat && match.parts[seat]?.choices.length) ?? 0,
    choices: chosen === null ? offered : [],
    chosen,
    waitingFor: waitingFor(match),
    view:
      steps.length > 0 ? matches.view(head.state, seat ?? "spectator", head.pinned.content, offered) : null,
    deadline: deadline === null ? null : timeText(deadline),
    now: timeText(now),
    seedHash: hashText(terms.seed),
    seed: result ? terms.seed : null,
    ratingChanges,
    rematch,
  };
}

/** What an onlooker who knows `before` must be sent. What the other seat does on the way to its last choice is no news. */
export function newsFor(before: Match, after: Match, seat: Side | null): "nothing" | "state" | "display" {
  const { barred, parts, takenBack } = after;
  const isAskedAnew = seat && (before.barred[seat] !== barred[seat] || before.parts[seat] !== parts[seat]);
  if (before.steps.length !== after.steps.length || isAskedAnew) return "display";
  const known = new Map(Object.entries({ ...before, barred, parts, takenBack }));
  return Object.entries(after).every(([key, value]) => known.get(key) === value) ? "nothing" : "state";
}

/** Nothing before the battle has started. */
export function displayFor(match: Match, seat: Side | null, since: number): Display | undefined {
  const { steps } = match;
  if (steps.length === 0) return undefined;
  const head = headFor(match, seat);
  const { state, pinned } = head;
  const { matches } = rulesOf(head.game);
  const onlooker = seat ?? "spectator";
  const { scene, status, prompt } = matches.show(
    state,
    onlooker,
    pinned.content,
    seat ? offeredIn(match, seat) : [],
  );
  return {
    scene: sceneWithPaths(scene, pinned),
    status,
    prompt: prompt && promptWithPaths(prompt, pinned),
    reports: steps.slice(since).map((step, index) => ({
      step: since + index + 1,
      frames: framesOf(step, onlooker, steps.length - since - index <= ANIMATED_STEPS),
    })),
  };
}

/** An event that shows nothing gets no frame, since even their number could give a secret away. */
function framesOf({ before, commits }: MatchStep, onlooker: Onlooker, withScenes: boolean): ReportFrame[] {
  const { game, pinned } = before;
  const { matches, battles } = rulesOf(game);
  const frames: ReportFrame[] = [];
  let head = before;
  for (const event of eventsIn(commits)) {
    const lines = matches.narrate(head.state, event, onlooker, pinned.content);
    const beats = matches.beats(head.state, event, onlooker, pinned.content);
    head = headAfter(head, event);
    if (lines.length + beats.length === 0) continue;
    if (withScenes && battles.positionIn(head.state) !== undefined) {
      const scene = matches.fighters(head.state, onlooker, pinned.content);
      frames.push({ lines, beats, scene: sceneWithPaths(scene, pinned) });
    } else {
      frames.push({ lines, beats });
    }
  }
  return frames;
}

/** The game's log, as `replay export` would write it. It holds every secret. */
export function logOf(id: string, match: Match, seat: Side | null, assets: Assets): string {
  const { terms, head, steps, result, openedAt } = match;
  if (seat === null && isPractice(summaryOf(id, match)))
    throw new Rejection(
      "not-seated",
      "The log of a practice match holds its player's team, and is theirs alone.",
    );
  if (!result)
    throw new Rejection(
      "not-over",
      "The log holds the seed and both teams, so it is kept until the match is over.",
    );
  const { game, rules, seed, content } = terms;
  const events: LoggedEvent[] = [
    {
      revision: 0,
      type: "GameStarted",
      data: { game, rules, seed, content },
      metadata: { at: timeText(openedAt) },
    },
  ];
  for (const { commits, at } of steps) {
    for (const { command, events: decided } of commits) {
      for (const [index, { type, data }] of decided.entries()) {
        const metadata = { at: timeText(at), ...(index === 0 && { command }) };
        events.push({ revision: events.length, type, data, metadata });
      }
    }
  }
  const start = steps[0]?.before ?? head;
  return logText(
    { save: `match-${id}`, length: events.length, start, contentOf: () => head.pinned },
    events,
    assets,
  );
}

function timeText(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}
