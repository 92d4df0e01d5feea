import { randomBytes } from "node:crypto";
import { accountCalled, freeName, keepPlace, Rejection, rulesOf } from "@turnlog/online";
import { type ClientCommand, readCommand, toShowdownId, toText } from "@turnlog/protocol";
import pLimit, { type LimitFunction } from "p-limit";
import type { WebSocket } from "ws";
import type { RateLimits } from "../routes/limits.ts";
import { hashToken } from "../site/passwords.ts";
import { meByName } from "../site/players.ts";
import { findSession } from "../site/sessions.ts";
import type { Site } from "../site/site.ts";
import { Player } from "./player.ts";

/** A client that reads nothing, or sends faster than it is served, is hung up on. */
const MOST_UNSENT_BYTES = 4 * 1024 * 1024;
const MOST_WAITING = 500;
const SILENCE_MILLISECONDS = 20_000;
/** These may concern somebody else on this server, who should hear of it at once. */
const SOCIAL = ["sign-in", "search", "challenge"];

interface Visit {
  readonly socket: WebSocket;
  readonly address: string;
  /** A page in a browser could reach a site on loopback too, and says where it is from. */
  readonly mayBeGuest: boolean;
  readonly inTurn: LimitFunction;
  /** Orders for battles have a line of their own, so that none waits while another match is being made. */
  readonly ordersInTurn: LimitFunction;
  player?: Player;
  /** A guest has none. */
  tokenHash?: string | undefined;
}

/** All who are connected through Showdown's protocol. */
export class Sockets {
  readonly #site: Site;
  readonly #limits: RateLimits;
  readonly #report: (error: unknown) => void;
  readonly #visits = new Set<Visit>();

  constructor(site: Site, limits: RateLimits, report: (error: unknown) => void) {
    this.#site = site;
    this.#limits = limits;
    this.#report = report;
  }

  /** `release` is called when it has closed. */
  welcome(socket: WebSocket, address: string, isFromPage: boolean, release: () => void): void {
    const visit: Visit = {
      socket,
      address,
      mayBeGuest: this.#site.settings.guests && !isFromPage,
      inTurn: pLimit(1),
      ordersInTurn: pLimit(1),
    };
    this.#visits.add(visit);
    let isAlive = true;
    const heartbeat = setInterval(() => {
      if (!isAlive) socket.terminate();
      isAlive = false;
      socket.ping();
    }, SILENCE_MILLISECONDS);
    socket.on("pong", () => {
      isAlive = true;
    });
    // It has closed the socket already, as for a message that is too large.
    socket.on("error", () => undefined);
    socket.on("message", (data) => {
      isAlive = true;
      const command = readCommand(data.toString());
      const line = visit.player && "room" in command ? visit.ordersInTurn : visit.inTurn;
      if (line.pendingCount > MOST_WAITING) socket.terminate();
      else this.#do(visit, () => this.#hear(visit, command), line);
    });
    socket.on("close", () => {
      clearInterval(heartbeat);
      release();
      if (this.#visits.delete(visit)) this.#part(visit);
    });
    socket.send(`|challstr|4|${randomBytes(16).toString("hex")}`);
  }

  /** To be called several times a second, for what happens on other servers and pages. */
  async tell(): Promise<void> {
    if (this.#visits.size === 0) return;
    const meOf = await meByName(this.#site);
    const searching: string[] = [];
    for (const visit of this.#visits) {
      const { player, socket, tokenHash } = visit;
      if (tokenHash && !(await findSession(this.#site, tokenHash))) socket.close();
      else if (player && visit.inTurn.pendingCount < 2)
        this.#do(visit, () => player.follow(meOf(player.name)));
      if (player?.isSearching) searching.push(player.name);
    }
    await this.#site.lobby.commit((lobby, now) => searching.flatMap((name) => keepPlace(lobby, name, now)));
  }

  close(): void {
    const visits = [...this.#visits];
    this.#visits.clear();
    for (const { socket } of visits) socket.terminate();
  }

  #part(visit: Visit): void {
    visit.inTurn.clearQueue();
    visit.ordersInTurn.clearQueue();
    visit.inTurn(() => visit.player?.leave()).catch(this.#report);
  }

  #do(visit: Visit, work: () => Promise<void>, line = visit.inTurn): void {
    line(work).catch((error: unknown) => this.#answerFailure(visit, error));
  }

  /** The words of any other failure are for the host alone. The client can connect again, and is then told where it stands. */
  #answerFailure({ socket }: Visit, error: unknown): void {
    if (error instanceof Rejection) {
      socket.send(`|popup|${error.message.split("\n").map(toText).join("||")}`);
    } else {
      this.#report(error);
      socket.close(1011, "The site has failed.");
    }
  }

  async #hear(visit: Visit, command: ClientCommand): Promise<void> {
    const { player, tokenHash, address } = visit;
    if (tokenHash && !(await findSession(this.#site, tokenHash))) return visit.socket.close();
    if (tokenHash || !player)
      await this.#limits.count("requests", player ? `account ${player.name}` : `address ${address}`);
    if (command.kind === "sign-in") await this.#signIn(visit, command.name, command.assertion);
    else if (player) await player.obey(command);
    else if (command.kind !== "ignored") throw new Rejection("signed-out", "Sign in first.");
    if (SOCIAL.includes(command.kind)) await this.tell();
  }

  async #signIn(visit: Visit, typed: string, assertion: string): Promise<void> {
    const { socket } = visit;
    const site = this.#site;
    const tokenHash = assertion === "" ? undefined : hashToken(assertion);
    try {
      if (visit.player) throw new Rejection("bad-request", "You are signed in already.");
      const name = tokenHash
        ? await this.#nameOfSession(tokenHash, assertion)
        : await this.#nameOfGuest(visit, typed);
      const client = {
        name,
        send: (text: string) =>
          socket.bufferedAmount > MOST_UNSENT_BYTES ? socket.terminate() : socket.send(text),
        fail: (error: unknown) => this.#answerFailure(visit, error),
      };
      const countMatch = async (): Promise<void> =>
        tokenHash ? this.#limits.count("new matches", name) : undefined;
      Object.assign(visit, {
        tokenHash,
        player: new Player({ site, find: (other) => this.#find(other), countMatch }, client, !tokenHash),
      });
      socket.send(`|updateuser| ${toText(name)}|1|1|{}`);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      socket.send(`|nametaken|${toText(typed)}|${toText(error.message)}`);
    }
  }

  /** A refused sign-in's assertion is its reason, after two semicolons. */
  async #nameOfSession(tokenHash: string, assertion: string): Promise<string> {
    await this.#site.follower.catchUp();
    const session = await findSession(this.#site, tokenHash);
    if (session) return session.name;
    throw new Rejection(
      "signed-out",
      assertion.startsWith(";;") ? assertion.slice(2) : "That assertion is not valid.",
    );
  }

  async #nameOfGuest({ mayBeGuest }: Visit, typed: string): Promise<string> {
    if (!mayBeGuest)
      throw new Rejection(
        "signed-out",
        "This site takes no guests. Sign up on its page, and give your password.",
      );
    const { accounts, settings } = this.#site;
    const name = freeName(await accounts.current(), typed, rulesOf(settings.game).teams.bots);
    if (this.#connectedAs(name)) throw new Rejection("name-taken", `The name ${name} is in use.`);
    return name;
  }

  #connectedAs(typed: string): string | undefined {
    return [...this.#visits].find(({ player }) => player && toShowdownId(player.name) === toShowdownId(typed))
      ?.player?.name;
  }

  /** A client knows people by Showdown's ids, which leave out spaces and signs. */
  async #find(typed: string): Promise<string> {
    const connected = this.#connectedAs(typed);
    if (connected !== undefined) return connected;
    const accounts = await this.#site.accounts.current();
    const spelled = [...accounts.byName.values()].find(
      (each) => !each.deleted && !each.disabled && toShowdownId(each.name) === toShowdownId(typed),
    );
    return accountCalled(accounts, spelled?.name ?? typed, "to play").name;
  }
}
