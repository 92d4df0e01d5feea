import {
  type BuiltTeam,
  type DexDetails,
  type DexListing,
  type DexMatches,
  type DexQuery,
  type FoundOptions,
  type OptionsRequest,
  type SheetRequest,
  type TeamProblem,
  TurnlogError,
} from "@turnlog/core";
import type {
  ChoiceRequest,
  Credentials,
  ErrorCode,
  Failure,
  KeptTeam,
  Ladder,
  MatchCreated,
  MatchList,
  MatchRequest,
  MatchState,
  MatchStatus,
  Me,
  PasswordChange,
  Profile,
  Queued,
  QueueRequest,
  SignedIn,
  SiteInfo,
  TeamRequest,
} from "@turnlog/online/protocol";
import { pause } from "./pause.ts";

const TIMEOUT_MILLISECONDS = 20_000;
const FIRST_RESEND_MILLISECONDS = 250;
const LONGEST_RESEND_MILLISECONDS = 2000;

/** A site's refusal in its own words, or `unreachable` if no site answered. */
export class SiteError extends TurnlogError {
  readonly code: ErrorCode | "unreachable";
  readonly problems: readonly TeamProblem[];

  constructor(failure: Omit<Failure, "code"> & Pick<SiteError, "code">, cause?: unknown) {
    super(failure.error, { cause });
    this.code = failure.code;
    this.problems = failure.problems ?? [];
  }

  /** The same request may well succeed a little later. */
  get mayPass(): boolean {
    return ["unreachable", "unavailable", "internal", "too-fast", "too-many"].includes(this.code);
  }
}

/** A method for each route. A browser needs no token, since it sends the session's cookie. */
export class SiteClient {
  /** Ends with a slash. */
  readonly url: string;
  readonly #token: string | undefined;

  constructor(url: string, token?: string) {
    this.url = url;
    this.#token = token;
  }

  withToken(token: string): SiteClient {
    return new SiteClient(this.url, token);
  }

  info(): Promise<SiteInfo> {
    return this.#json("GET", "site");
  }

  me(): Promise<Me> {
    return this.#json("GET", "me");
  }

  signUp(credentials: Credentials): Promise<SignedIn> {
    return this.#json("POST", "accounts", credentials);
  }

  signIn(credentials: Credentials): Promise<SignedIn> {
    return this.#json("POST", "sessions", credentials);
  }

  async signOut(): Promise<void> {
    await this.#send("DELETE", "sessions");
  }

  changePassword(change: PasswordChange): Promise<SignedIn> {
    return this.#json("PUT", "password", change);
  }

  async deleteAccount(password: string): Promise<void> {
    await this.#send("DELETE", "accounts", { password });
  }

  async teams(): Promise<readonly KeptTeam[]> {
    return (await this.#json<{ teams: KeptTeam[] }>("GET", "teams")).teams;
  }

  async saveTeam({ id, ...team }: KeptTeam): Promise<void> {
    await this.#send("PUT", `teams/${encodeURIComponent(id)}`, team);
  }

  async deleteTeam(id: string): Promise<void> {
    await this.#send("DELETE", `teams/${encodeURIComponent(id)}`);
  }

  buildTeam(request: SheetRequest): Promise<BuiltTeam> {
    return this.#json("POST", "builder", request);
  }

  teamOptions(request: OptionsRequest): Promise<FoundOptions> {
    return this.#json("POST", "builder/options", request);
  }

  searchDex({ table, search, limit }: DexQuery): Promise<DexMatches> {
    return this.#json("GET", withQuery("dex", { table, search, limit }));
  }

  dexEntry(table: string, id: string): Promise<DexListing & DexDetails> {
    return this.#json("GET", withQuery("dex/entry", { table, id }));
  }

  ladder(format?: string): Promise<Ladder> {
    return this.#json("GET", withQuery("ladder", { format }));
  }

  profile(name: string, after?: string): Promise<Profile> {
    return this.#json("GET", withQuery("players", { name, after }));
  }

  queue(request: QueueRequest): Promise<Queued> {
    return this.#json("POST", "queue", request);
  }

  async leaveQueue(): Promise<void> {
    await this.#send("DELETE", "queue");
  }

  matches(status: MatchStatus, after?: string): Promise<MatchList> {
    return this.#json("GET", withQuery("matches", { status, after }));
  }

  open(request: MatchRequest): Promise<MatchCreated> {
    return this.#json("POST", "matches", request);
  }

  match(id: string): Promise<MatchState> {
    return this.#json("GET", matchPath(id));
  }

  join(id: string, request: TeamRequest): Promise<MatchState> {
    return this.#json("POST", `${matchPath(id)}/join`, request);
  }

  /**
   * A site takes a repeat for the same choice, so one that may have been lost is sent again until `signal` aborts.
   * `onDelay` is told when the first try fails.
   */
  async choose(
    id: string,
    request: ChoiceRequest,
    signal: AbortSignal,
    onDelay?: () => void,
  ): Promise<MatchState> {
    for (let tries = 0; ; tries++) {
      try {
        return await this.#json("POST", `${matchPath(id)}/choices`, request);
      } catch (error) {
        if (!(error instanceof SiteError && error.mayPass)) throw error;
        if (tries === 0) onDelay?.();
        await pause(Math.min(LONGEST_RESEND_MILLISECONDS, FIRST_RESEND_MILLISECONDS * 2 ** tries), signal);
        if (signal.aborted) throw error;
      }
    }
  }

  decline(id: string): Promise<MatchState> {
    return this.#json("POST", `${matchPath(id)}/decline`, {});
  }

  rematch(id: string): Promise<MatchCreated> {
    return this.#json("POST", `${matchPath(id)}/rematch`, {});
  }

  async log(id: string): Promise<string> {
    return (await this.#send("GET", `${matchPath(id)}/log`)).text();
  }

  /** The server-sent events that follow step `since`. */
  live(id: string, since: number, signal: AbortSignal): Promise<ReadableStream<BufferSource>> {
    return this.#stream(`${matchPath(id)}/live?since=${since}`, signal);
  }

  liveMe(signal: AbortSignal): Promise<ReadableStream<BufferSource>> {
    return this.#stream("me/live", signal);
  }

  async #stream(path: string, signal: AbortSignal): Promise<ReadableStream<BufferSource>> {
    const { body } = await this.#send("GET", path, undefined, signal);
    return body ?? new Blob().stream();
  }

  async #json<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await this.#send(method, path, body);
    return response.json().catch((cause: unknown) => {
      throw this.#unreachable("gave an answer that is not a Turnlog site's", cause);
    });
  }

  async #send(
    method: string,
    path: string,
    body?: object,
    signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS),
  ): Promise<Response> {
    const headers = {
      ...(body && { "Content-Type": "application/json" }),
      ...(this.#token && { Authorization: `Bearer ${this.#token}` }),
    };
    // Following a redirect could hand the password to another host.
    const request: RequestInit = { method, headers, body: JSON.stringify(body), signal, redirect: "manual" };
    const response = await fetch(`${this.url}api/${path}`, request).catch((cause: unknown) => {
      throw this.#unreachable("cannot be reached", cause);
    });
    if (response.ok) return response;
    const failure: Partial<Failure> | null = await response.json().catch(() => null);
    if (failure?.code && failure.error)
      throw new SiteError({ ...failure, code: failure.code, error: failure.error });
    const moved = response.headers.get("Location");
    throw this.#unreachable(
      moved ? `redirects to ${moved}` : `gave status ${response.status}, and no Turnlog site's answer`,
    );
  }

  #unreachable(what: string, cause?: unknown): SiteError {
    return new SiteError({ code: "unreachable", error: `${this.url} ${what}.` }, cause);
  }
}

function withQuery(path: string, values: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return `${path}?${new URLSearchParams(given)}`;
}

function matchPath(id: string): string {
  return `matches/${encodeURIComponent(id)}`;
}
