/** What a site and its clients say to each other. docs/http-api.md describes each route. */
import type { BattleScene, BattleShown, Beat, Line, Side, TeamProblem } from "@turnlog/core";

/** Each failure's code, and its HTTP status. */
export const ERROR_STATUS = {
  "bad-request": 400,
  "bad-name": 400,
  "bad-password": 400,
  "bad-team": 400,
  "illegal-choice": 400,
  "signed-out": 401,
  "wrong-password": 401,
  "wrong-invite": 403,
  disabled: 403,
  "wrong-origin": 403,
  "not-seated": 403,
  "not-over": 403,
  "not-found": 404,
  "name-taken": 409,
  "not-open": 409,
  "own-match": 409,
  "wrong-step": 409,
  "already-chosen": 409,
  "too-large": 413,
  "too-fast": 429,
  "too-many": 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface Failure {
  /** A sentence or two, fit to show. */
  readonly error: string;
  readonly code: ErrorCode;
  /** With `bad-team`. */
  readonly problems?: readonly TeamProblem[];
}

export const ACCOUNT_NAME_LIMIT = 24;
export const SHORTEST_PASSWORD = 8;
/** In place of a paste. */
export const RANDOM_TEAM = "random";
/** A choice that a seat always has. It loses a match that is being played, and cancels one that is open. */
export const FORFEIT = "forfeit";
/** A choice that cancels an open match, and is refused once somebody has joined. */
export const CANCEL = "cancel";
/** A choice that takes back all that a seat has chosen at a step. */
export const UNDO = "undo";
export const TEAM_NAME_LIMIT = 40;
/** Stands for whoever has deleted their account. */
export const DELETED_NAME = "Deleted player";
/** That of every match whose events name none. */
export const FIRST_FORMAT: FormatName = { id: "singles", name: "Singles" };
/** More matches than this between the same two accounts in 24 hours are not rated. */
export const RATED_PER_PAIR = 3;

export interface FormatName {
  readonly id: string;
  readonly name: string;
}

export interface OfferedFormat extends FormatName {
  readonly description: string | null;
  /** It is played only with random teams. */
  readonly dealsTeams: boolean;
}

/** `GET /api/site` */
export interface SiteInfo {
  /** The id of the game. */
  readonly game: string;
  /** The name of the pack. */
  readonly title: string;
  /** Where links should point, with no slash at the end. Null unless the host has said. */
  readonly publicUrl: string | null;
  readonly needsInvite: boolean;
  readonly turnSeconds: number;
  readonly bots: readonly string[];
  /** A request that names no format means the first. */
  readonly formats: readonly OfferedFormat[];
}

/** `POST /api/accounts` and `POST /api/sessions` */
export interface Credentials {
  readonly name: string;
  readonly password: string;
  readonly invite?: string;
}

/** `PUT /api/password` */
export interface PasswordChange {
  readonly password: string;
  readonly newPassword: string;
}

/** The answer to those three, which also set the cookie. */
export interface SignedIn {
  readonly token: string;
  readonly name: string;
}

export interface LadderEntry {
  readonly name: string;
  readonly rating: number;
  readonly games: number;
}

/** `GET /api/ladder?format=`, best first. */
export interface Ladder {
  readonly players: readonly LadderEntry[];
}

export interface FormatRating extends Omit<LadderEntry, "name"> {
  readonly format: FormatName;
}

/** `GET /api/players?name=&after=` */
export interface Profile extends MatchList {
  readonly name: string;
  readonly joinedAt: string;
  readonly ratings: readonly FormatRating[];
}

/** `PUT /api/teams/ID`. `GET /api/teams` gives `{teams}`, a list of these. */
export interface KeptTeam {
  readonly id: string;
  readonly name: string;
  readonly format: string;
  readonly team: string;
}

/** An open match that is kept for the caller. */
export interface Invitation extends MatchSummary {
  /** The match of which it is a rematch. That is where to accept it, with the same team. */
  readonly rematchOf: string | null;
}

/** `GET /api/me`, and each `me` event of `GET /api/me/live`. */
export interface Me {
  /** In the site's first format. Null for a caller with no session. */
  readonly account: LadderEntry | null;
  /** The caller's matches that are not over. */
  readonly matches: readonly MatchSummary[];
  readonly invitations: readonly Invitation[];
  readonly queue: {
    readonly format: FormatName;
    readonly randomTeams: boolean;
    readonly since: string;
  } | null;
}

/** `POST /api/matches/ID/join`. Also the answer to `GET /api/teams/random`. */
export interface TeamRequest {
  /** A paste, or `random`. */
  readonly team: string;
  /** Puts every creature at the match's level, where one at another would be refused. */
  readonly adjustLevel?: boolean;
}

/** `POST /api/queue` */
export interface QueueRequest extends TeamRequest {
  readonly format?: string | undefined;
}

/** The answer to that. */
export interface Queued {
  /** The id of the caller's match from the queue, or null while they wait. */
  readonly match: string | null;
}

/** `POST /api/matches` */
export interface MatchRequest extends QueueRequest {
  /** The name of the only player who may join. They are told of it. */
  readonly challenge?: string;
  readonly against?: "bot";
  /** One of the site's bots. By default the usual one. */
  readonly bot?: string;
  /** Keeps it off the list while it is open, so that only somebody with its link can join. */
  readonly unlisted?: boolean;
}

/** The answer to that, and to `POST /api/matches/ID/rematch`. */
export interface MatchCreated {
  readonly id: string;
  readonly seedHash: string;
}

/** `POST /api/matches/ID/choices`, whose answer is a `MatchState`. */
export interface ChoiceRequest {
  readonly step: number;
  /** As the match gave it. Without it, a repeat could be taken for the seat's next choice at this step. */
  readonly part?: number | undefined;
  readonly choice: string;
}

export type MatchStatus = "open" | "playing" | "over";
export const ENDINGS = ["played", "forfeit", "timeout", "expired", "cancelled", "declined"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Competitor {
  readonly name: string;
  /** When they took their seat. Null for a bot. */
  readonly rating: number | null;
}

export interface MatchSummary {
  readonly id: string;
  readonly status: MatchStatus;
  /** Whoever opens a match has the seat `player`. */
  readonly players: { readonly player: Competitor; readonly opponent: Competitor | null };
  readonly format: FormatName;
  /** Whether its opener has a random team. Between two people, both have or neither. */
  readonly randomTeams: boolean;
  /** 0 if the format has its own rule. */
  readonly level: number;
  readonly rated: boolean;
  /** Null until it is over, and for a draw. */
  readonly winner: Side | null;
  readonly ending: Ending | null;
  /** Times are in ISO 8601. */
  readonly openedAt: string;
}

/** Against a bot. Only its player sees it listed, or gets its log. */
export function isPractice({ players }: MatchSummary): boolean {
  return players.opponent?.rating === null;
}

/** `GET /api/matches?status=&after=`: open ones, then those being played, then the latest that are over. */
export interface MatchList {
  readonly matches: readonly MatchSummary[];
  /** The `after` of the next page, if there may be one. */
  readonly next: string | null;
}

/** `GET /api/matches/ID`, and each `match` event of `GET /api/matches/ID/live`. */
export interface MatchState extends MatchSummary {
  /** The caller's. Null for a spectator. */
  readonly seat: Side | null;
  /** For whoever opened it: the only player who may join, while it is open. */
  readonly invited: string | null;
  /** 0 while it is open, and 1 for the first choices. It rises whenever the battle moves on. */
  readonly step: number;
  /** How many choices the caller has made at this step, before their last: as for the first of two creatures. */
  readonly part: number;
  /**
   * Empty while there is nothing to send. A secret of the other side's may bar one of them: sending it leaves
   * `chosen` null at the same step, with only the legal choices here.
   */
  readonly choices: readonly string[];
  /** The caller's last choice for this step, once they have sent it. */
  readonly chosen: string | null;
  /** The seats that have yet to choose. */
  readonly waitingFor: readonly Side[];
  /** What the caller knows of the battle, in the game's own form. Null before it starts. */
  readonly view: unknown;
  /** When this step's time runs out, or an open match expires. Practice has none. */
  readonly deadline: string | null;
  /** The server's time, to count down from. */
  readonly now: string;
  readonly seedHash: string;
  /** Null until it is over. */
  readonly seed: string | null;
  /** What it did to each rating. It comes a moment after the end. */
  readonly ratingChanges: Readonly<Record<Side, number>> | null;
  /** The latest rematch that a seat has offered, unless it came to nothing. */
  readonly rematch: { readonly id: string; readonly by: Side; readonly accepted: boolean } | null;
  /** Only when asked for with `since`. A live stream sends it first, and then whenever it has changed. */
  readonly display?: Display;
}

/**
 * The battle, ready to draw. Here alone `player` means the near side, which is the caller's if they have a seat.
 * A `sprite` is a path on the site. Where only a share of HP is known, a beat's amount is that share too.
 * The prompt holds for as long as `choices` is not empty.
 */
export interface Display extends BattleShown {
  /** What has happened since the step that the caller named. */
  readonly reports: readonly StepReport[];
}

export interface StepReport {
  /** The step to which this led. */
  readonly step: number;
  readonly frames: readonly ReportFrame[];
}

/** One thing that happened. */
export interface ReportFrame {
  readonly lines: readonly Line[];
  readonly beats: readonly Beat[];
  /** Just after it, without the parties. Only the latest three reports have these. */
  readonly scene?: BattleScene;
}
