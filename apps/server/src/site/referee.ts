import {
  applyClock,
  choose,
  closeMatch,
  isBotDue,
  type Listing,
  type Match,
  type MatchEvent,
  type MatchState,
  movedAt,
  Rejection,
  ratingChangesIn,
  summaryOf,
  tendQueue,
  thinkForBot,
} from "@turnlog/online";
import { finishInBackground } from "@turnlog/saves";
import pLimit from "p-limit";
import type { SiteState } from "../state/site-state.ts";
import { type MatchSettings, newMatchId, startPairing } from "./opening.ts";

/** The server that moved a match on does what follows. After this long it may be dead, and any other steps in. */
const HANDOVER_MILLISECONDS = 3000;
/** Far longer than a store goes on trying an append. */
const OPENING_MILLISECONDS = 60_000;
const RETRY_MILLISECONDS = 5000;
/** After an outage every clock is restarted. All at once, those writes would be another outage. */
const CLOCKS_PER_SWEEP = 20;

/**
 * Does what is nobody's to ask for: it pairs those who queue, runs the clocks, plays the bots and closes matches that are over. Every server
 * has one, for all matches. Each duty is a decision that gives no event the second time, so they need not agree.
 */
export class Referee {
  readonly #state: SiteState;
  readonly #settings: MatchSettings;
  readonly #report: (error: unknown) => void;
  /** One bot thinks at a time, with a pause every few milliseconds. */
  readonly #thinker = pLimit(1);
  readonly #thinking = new Set<string>();
  /** The matches that a sweep must leave alone, and until when. */
  readonly #resting = new Map<string, number>();
  #pairing: Promise<void> | undefined;
  #clocksLeft = 0;
  #isStopped = false;

  constructor(state: SiteState, settings: MatchSettings, report: (error: unknown) => void) {
    this.#state = state;
    this.#settings = settings;
    this.#report = report;
  }

  /** For a match that this server has just changed. The change stands even if this fails, and a sweep tries again. */
  async followUp(id: string, match: Match): Promise<void> {
    if (match.result) await this.#close(id, match).catch(this.#report);
    else if (isBotDue(match)) this.#playBot(id);
  }

  /** Does what a match's clock calls for, if anything. */
  async runClock(id: string): Promise<Match> {
    const { matches } = this.#state;
    const decide = (state: Match, now: number): MatchEvent[] => this.#clockOf(id, state, now);
    const before = await matches.settled(id);
    // A commit with nothing in it would still send off a choice that is waiting for the other seat's.
    const match = decide(before, Date.now()).length > 0 ? await matches.commit(id, decide) : before;
    if (match.result) await this.followUp(id, match);
    return match;
  }

  /** Pairs all who can be paired, and starts their matches. */
  async pair(): Promise<void> {
    for (;;) {
      const id = newMatchId();
      const { unfinished } = await this.#state.lobby.commit((lobby, now) => tendQueue(lobby, id, now));
      if (!unfinished.has(id)) return;
      await this.start(id);
    }
  }

  /** Starts a match of the queue, unless that is done. It is dropped if a team does not fit this server's pack. */
  async start(id: string): Promise<void> {
    try {
      await startPairing(this.#state, this.#settings, id);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      await this.#state.lobby.commit((state) => closeMatch(state, id, undefined));
    }
  }

  /** Looks at every unfinished match, and waits for none: a slow one must not hold up another's clock. */
  async sweep(): Promise<void> {
    const { unfinished, queue } = await this.#state.lobby.current();
    if (queue.size > 0)
      this.#pairing ??= this.pair()
        .catch(this.#report)
        .finally(() => {
          this.#pairing = undefined;
        });
    const now = Date.now();
    this.#state.matches.keepOnly(unfinished);
    this.#state.outages.keepOnly(unfinished);
    this.#state.outages.noteWorking();
    this.#clocksLeft = CLOCKS_PER_SWEEP;
    for (const [id, until] of this.#resting) if (until < now) this.#resting.delete(id);
    for (const [id, listing] of unfinished) {
      if (this.#resting.has(id)) continue;
      this.#resting.set(id, Number.POSITIVE_INFINITY);
      this.#attend(id, listing, now).then(
        () => this.#resting.delete(id),
        (error: unknown) => {
          this.#resting.set(id, Date.now() + RETRY_MILLISECONDS);
          this.#report(error);
        },
      );
    }
  }

  /** Whoever has seen a match end must find it on the ladder. */
  async closeFinished(): Promise<void> {
    const { lobby, matches } = this.#state;
    for (const id of [...(await lobby.current()).unfinished.keys()]) {
      const match = await matches.readable(id);
      if (match?.result) await this.#close(id, match);
    }
  }

  stop(): void {
    this.#isStopped = true;
  }

  #clockOf(id: string, match: Match, now: number): MatchEvent[] {
    return applyClock(match, now, this.#state.outages.lastFor(id, now));
  }

  async #attend(id: string, listing: Listing, now: number): Promise<void> {
    const { lobby, matches } = this.#state;
    const match = await matches.stream(id).current();
    if (match === undefined) {
      if (listing.pairing) await this.start(id);
      else if (now - listing.at > OPENING_MILLISECONDS)
        await lobby.commit((state) => closeMatch(state, id, undefined));
    } else if (this.#clockOf(id, match, Date.now()).length > 0) {
      if (this.#clocksLeft-- > 0) await this.runClock(id);
    } else if (now - movedAt(match) > HANDOVER_MILLISECONDS) {
      await this.followUp(id, match);
    }
  }

  async #close(id: string, match: Match): Promise<void> {
    const { lobby, matches } = this.#state;
    const { rematchOf } = match.terms;
    if (rematchOf !== null && !match.opponent) {
      await matches.commit(rematchOf, ({ rematch }) =>
        rematch?.id === id ? [{ type: "RematchWithdrawn", data: {} }] : [],
      );
    }
    let changes: MatchState["ratingChanges"] = null;
    await lobby.commit((state) => {
      const events = closeMatch(state, id, summaryOf(id, match));
      changes = ratingChangesIn(state, events);
      return events;
    });
    const data = changes;
    if (data) await matches.commit(id, () => [{ type: "MatchRated", data }]);
  }

  #playBot(id: string): void {
    if (this.#thinking.has(id)) return;
    this.#thinking.add(id);
    const { matches } = this.#state;
    const play = async (): Promise<Match | undefined> => {
      const thought = await this.#thinker(async () => {
        const match = this.#isStopped ? undefined : await matches.get(id);
        if (!match || !isBotDue(match)) return undefined;
        return finishInBackground(thinkForBot(match));
      });
      if (!thought || this.#isStopped) return undefined;
      return matches.commit(id, (match) =>
        match.steps.length === thought.step && isBotDue(match) ? choose(match, "opponent", thought) : [],
      );
    };
    play()
      .finally(() => this.#thinking.delete(id))
      .then((match) => match && this.followUp(id, match), this.#report);
  }
}
