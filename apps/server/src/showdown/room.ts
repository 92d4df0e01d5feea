import { isRefusal, type Side } from "@turnlog/core";
import {
  CANCEL,
  eventsIn,
  FORFEIT,
  formatOf,
  type Match,
  matchWithoutDeleted,
  Rejection,
  seatOf,
  UNDO,
} from "@turnlog/online";
import {
  type Asking,
  askingAt,
  choicesFor,
  linesOf,
  type Order,
  requestLine,
  toShowdownId,
  toText,
} from "@turnlog/protocol";
import pLimit from "p-limit";
import { type Haste, sendChoice } from "../site/play.ts";
import type { Site } from "../site/site.ts";

export interface Client {
  readonly name: string;
  send(text: string): void;
  /** Something has gone wrong that is none of the client's doing. */
  fail(error: unknown): void;
}

type Work = (match: Match, seat: Side) => Promise<unknown>;

/** One seat's match, from when it is opened or joined. Orders and news take turns, so no request is sent in the middle of a turn's choices. */
export class Room {
  /** Empty until the battle starts. */
  name = "";
  readonly #site: Site;
  readonly #id: string;
  readonly #client: Client;
  readonly #onEnd: () => void;
  readonly #inTurn = pLimit(1);
  readonly #stopWatching: () => void;
  #stepsTold = 0;
  /** The number of the last request. */
  #asked = 0;
  #barred: number[] = [];
  /** What the seat has been asked at the last step that it was told of. */
  #asking: Asking | undefined;
  #isClosed = false;

  constructor(site: Site, id: string, client: Client, onEnd: () => void) {
    this.#site = site;
    this.#id = id;
    this.#client = client;
    this.#onEnd = onEnd;
    const wake = (): void => {
      if (this.#inTurn.pendingCount === 0) void this.#then(async () => undefined);
    };
    this.#stopWatching = site.matches.watch(id, wake);
    wake();
  }

  close(): void {
    this.#isClosed = true;
    this.#stopWatching();
  }

  forfeit(): Promise<void> {
    return this.#begin((match) => this.#send(match, FORFEIT));
  }

  cancel(): Promise<void> {
    return this.#then(async (match) => match.opponent ?? this.#send(match, CANCEL));
  }

  undo(): Promise<void> {
    return this.#begin((match) => this.#send(match, UNDO));
  }

  /** Like Showdown, it lets new orders replace the earlier ones until the other side has chosen. */
  choose(orders: readonly Order[], request: number | undefined): Promise<void> {
    return this.#begin(async (before, seat) => {
      if (before.steps.length > this.#stepsTold || (request ?? this.#asked) !== this.#asked) return;
      const meant = choicesFor(this.#asking, orders);
      if (isRefusal(meant)) return this.#say([`|error|[Invalid choice] ${toText(meant.refused)}`]);
      let match = before.pending[seat] || before.parts[seat] ? await this.#send(before, UNDO) : before;
      for (const { choice, position } of meant) {
        const { length } = match.steps;
        match = await this.#send(match, choice, "with the other seat's");
        if (match.steps.length > length || match.barred[seat] !== choice || match.pending[seat]) continue;
        this.#barred.push(position);
        this.#asking = askingAt(match.head, seat, this.#barred);
        return this.#say([
          "|error|[Unavailable choice] Something that the other side has not shown prevents that.",
          ...this.#request(),
        ]);
      }
    });
  }

  #send({ steps }: Match, choice: string, haste?: Haste): Promise<Match> {
    return sendChoice(this.#site, this.#id, this.#client.name, { step: steps.length, choice }, haste);
  }

  /** Returns once the work has its turn. The client's other rooms then go on, and their choices share its commit. */
  #begin(work: Work): Promise<void> {
    const hasTurn = this.#inTurn(() => undefined);
    void this.#then(work);
    return hasTurn;
  }

  /** Does the work, and then tells the client whatever is new. */
  #then(work: Work): Promise<void> {
    const { matches, accounts } = this.#site;
    return this.#inTurn(async () => {
      const match = await matches.get(this.#id);
      const seat = seatOf(match, this.#client.name);
      if (this.#isClosed || seat === null) return;
      await work(match, seat).catch((error: unknown) => {
        if (!(error instanceof Rejection)) throw error;
        // An order that came too late needs no answer but the news.
        if (error.code !== "wrong-step") this.#say([`|error|[Invalid choice] ${toText(error.message)}`]);
      });
      const after = await matches.get(this.#id);
      if (this.#hasNews(after)) this.#tell(matchWithoutDeleted(after, await accounts.current()), seat);
    }).catch(this.#client.fail);
  }

  #hasNews({ steps, result }: Match): boolean {
    return steps.length > this.#stepsTold || result !== null;
  }

  #tell(match: Match, seat: Side): void {
    const { steps, terms, opponent, result, rated } = match;
    if (result && steps.length === 0) this.#client.send(`|popup|The challenge is ${result.ending}.`);
    if (steps.length > this.#stepsTold) {
      const opening =
        this.#stepsTold === 0
          ? [
              "|init|battle",
              `|title|${toText(`${terms.player.name} vs. ${opponent?.name}`)}`,
              ...(rated ? ["|rated|"] : []),
            ]
          : [];
      this.name ||= `battle-${toShowdownId(formatOf(terms).id)}-${BigInt(`0x${this.#id}`)}`;
      const lines: string[] = [];
      for (const { before, commits } of steps.slice(this.#stepsTold))
        lines.push(...linesOf(before, eventsIn(commits), seat));
      this.#stepsTold = steps.length;
      this.#barred = [];
      this.#asking = askingAt(match.head, seat);
      // The other seat may be choosing for two, one step at a time.
      if (lines.length > 0) this.#say([...opening, ...lines, ...this.#request()]);
    }
    if (!result) return;
    this.close();
    this.#onEnd();
  }

  #request(): string[] {
    return this.#asking ? [requestLine(this.#asking, ++this.#asked)] : [];
  }

  #say(lines: readonly string[]): void {
    this.#client.send(`>${this.name}\n${lines.join("\n")}`);
  }
}
