import {
  type Invitation,
  isPractice,
  leaveQueue,
  type Me,
  protocolNameOf,
  type QueueRequest,
  RANDOM_TEAM,
  Rejection,
  rulesOf,
} from "@turnlog/online";
import { type ClientCommand, toShowdownId, toText } from "@turnlog/protocol";
import { offeredFormat } from "../site/opening.ts";
import { declineMatch, joinMatch, openChallenge, openMatch, queueFor, rematch } from "../site/play.ts";
import { meByName } from "../site/players.ts";
import type { Site } from "../site/site.ts";
import { type Client, Room } from "./room.ts";

export interface Hall {
  readonly site: Site;
  /** The name of whoever Showdown would know by this one. */
  find(typed: string): Promise<string>;
  /** Counts against the client's limit of new matches. */
  countMatch(): Promise<void>;
}

/** Somebody who has signed in through Showdown's protocol: their team, their search and their rooms. */
export class Player {
  readonly #hall: Hall;
  readonly #client: Client;
  readonly #isGuest: boolean;
  /** By the match's id. */
  readonly #rooms = new Map<string, Room>();
  #team = RANDOM_TEAM;
  /** What they are searching for. They queue for one match at a time, so it may have to wait for the last to end. */
  #wish: QueueRequest | undefined;
  #invitationsTold: readonly string[] = [];
  /** Those that have ended since they were last listed as running. */
  readonly #ended = new Set<string>();

  constructor(hall: Hall, client: Client, isGuest: boolean) {
    this.#hall = hall;
    this.#client = client;
    this.#isGuest = isGuest;
  }

  get name(): string {
    return this.#client.name;
  }

  async obey(command: Exclude<ClientCommand, { kind: "sign-in" }>): Promise<void> {
    const room =
      "room" in command ? [...this.#rooms.values()].find(({ name }) => name === command.room) : undefined;
    switch (command.kind) {
      case "team":
        this.#team = command.team ?? RANDOM_TEAM;
        return;
      case "search":
        await this.#hall.countMatch();
        this.#wish = this.#entryFor(command.format);
        return this.#search();
      case "cancel-search":
        return this.#stopSearching();
      case "challenge":
        return this.#challenge(command.name, command.format);
      case "accept":
      case "reject":
        return this.#answer(command.name, command.kind === "accept");
      case "cancel-challenge":
        for (const each of this.#rooms.values()) if (each.name === "") await each.cancel();
        return;
      case "choose":
        return room?.choose(command.orders, command.request);
      case "forfeit":
      case "undo":
        return room?.[command.kind]();
      case "unknown":
        throw new Rejection("bad-request", `This site has no command /${command.word}.`);
    }
  }

  /** Tells them of new challenges and matches, and keeps their place in the queue. */
  async follow({ invitations, matches, queue }: Me): Promise<void> {
    for (const { id, format, players } of invitations) {
      const told = toShowdownId(format.id);
      if (!this.#invitationsTold.includes(id))
        this.#client.send(
          `|pm| ${toText(players.player.name)}| ${toText(this.name)}|/challenge ${told}|${told}`,
        );
    }
    this.#invitationsTold = invitations.map(({ id }) => id);
    for (const id of this.#ended) if (!matches.some((each) => each.id === id)) this.#ended.delete(id);
    // A place in the queue that has gone has led to a match.
    if (queue === null) await this.#search();
    for (const match of matches) if (match.status === "playing" && !isPractice(match)) this.#enter(match.id);
  }

  get isSearching(): boolean {
    return this.#wish !== undefined;
  }

  /** Matches that have started go on, and so do their clocks. */
  async leave(): Promise<void> {
    await this.obey({ kind: "cancel-challenge" });
    for (const room of this.#rooms.values()) room.close();
    if (this.#wish) await this.#stopSearching();
  }

  #entryFor(typed: string): QueueRequest {
    const { settings } = this.#hall.site;
    const known = settings.formats.find(({ id }) => toShowdownId(id) === toShowdownId(typed));
    const { id, dealsTeams } = known ?? offeredFormat(settings, typed);
    return { format: id, team: dealsTeams ? RANDOM_TEAM : this.#team };
  }

  async #search(): Promise<void> {
    const wish = this.#wish;
    if (wish === undefined) return;
    this.#wish = undefined;
    const { match } = await queueFor(this.#hall.site, this.name, wish, this.#isGuest);
    if (match === null || this.#rooms.has(match)) this.#wish = wish;
    else this.#enter(match);
  }

  async #stopSearching(): Promise<void> {
    this.#wish = undefined;
    await this.#hall.site.lobby.commit((lobby) => leaveQueue(lobby, this.name));
  }

  async #challenge(typed: string, format: string): Promise<void> {
    const { site } = this.#hall;
    await this.#hall.countMatch();
    const entry = this.#entryFor(format);
    const bot = rulesOf(site.settings.game).teams.bots.find(
      (each) => toShowdownId(protocolNameOf(each)) === toShowdownId(typed),
    );
    const opening = bot
      ? openMatch(site, this.name, { ...entry, against: "bot", bot })
      : openChallenge(site, this.name, entry, await this.#hall.find(typed));
    this.#enter((await opening).id);
  }

  async #answer(typed: string, isAccepted: boolean): Promise<void> {
    const { site } = this.#hall;
    const { invitations } = (await meByName(site))(this.name);
    const invitation = invitations.findLast(
      ({ players }) => toShowdownId(players.player.name) === toShowdownId(typed),
    );
    if (invitation === undefined) throw new Rejection("not-found", "Nobody of that name is challenging you.");
    try {
      if (isAccepted) await this.#join(invitation);
    } finally {
      // Whoever cannot be played must not be left waiting.
      if (!this.#rooms.has(invitation.id)) await declineMatch(site, invitation.id, this.name);
    }
  }

  async #join({ id, rematchOf, randomTeams }: Invitation): Promise<void> {
    const { site } = this.#hall;
    if (rematchOf === null)
      await joinMatch(site, id, this.name, {
        team: randomTeams ? RANDOM_TEAM : this.#team,
        adjustLevel: true,
      });
    else await rematch(site, rematchOf, this.name);
    this.#enter(id);
  }

  #enter(id: string): void {
    if (this.#rooms.has(id) || this.#ended.has(id)) return;
    const onEnd = (): void => {
      this.#rooms.delete(id);
      this.#ended.add(id);
    };
    this.#rooms.set(id, new Room(this.#hall.site, id, this.#client, onEnd));
  }
}
