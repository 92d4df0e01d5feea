/** A client on `node:http`. The load shares its cores with the servers, and `fetch` would take several times as much of them. */
import { EventEmitter, once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import type { MatchCreated, MatchState, SignedIn } from "@turnlog/online/protocol";
import { createParser } from "eventsource-parser";

const PATIENCE_MILLISECONDS = 60_000;
const agent = new Agent({ keepAlive: true });

export class Player {
  readonly #url: string;
  readonly #token: string;

  constructor(url: string, token = "") {
    this.#url = url;
    this.#token = token;
  }

  static async signUp(url: string, name: string): Promise<Player> {
    const { token } = await new Player(url).call<SignedIn>("/accounts", {
      name,
      password: "for the benchmark",
    });
    return new Player(url, token);
  }

  async call<Answer>(path: string, body?: object): Promise<Answer> {
    return JSON.parse(await this.text(path, body));
  }

  async text(path: string, body?: object): Promise<string> {
    return text(await this.#send(path, body));
  }

  async follow(id: string): Promise<Follower> {
    return new Follower(this, id, await this.#send(`/matches/${id}/live`));
  }

  async #send(path: string, body?: object): Promise<IncomingMessage> {
    const headers = { Authorization: `Bearer ${this.#token}` };
    const options = { agent, headers, method: body ? "POST" : "GET", timeout: PATIENCE_MILLISECONDS };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const sent = request(`${this.#url}/api${path}`, options, resolve).on("error", reject);
      sent.on("timeout", () => sent.destroy(new Error(`${path} gave no answer.`))).end(JSON.stringify(body));
    });
    if (Number(response.statusCode) >= 300) throw new Error(`${path} failed: ${await text(response)}`);
    return response;
  }
}

/** A player who follows one match. */
export class Follower {
  readonly id: string;
  readonly #player: Player;
  readonly #stream: IncomingMessage;
  readonly #news = new EventEmitter();
  #state: MatchState | undefined;

  constructor(player: Player, id: string, stream: IncomingMessage) {
    this.id = id;
    this.#player = player;
    this.#stream = stream;
    const parser = createParser({
      onEvent: ({ data }) => {
        this.#state = JSON.parse(data);
        this.#news.emit("match");
      },
    });
    stream.setEncoding("utf8").on("data", (piece: string) => parser.feed(piece));
  }

  /** The match, as soon as the stream has told of this step. */
  async at(step: number): Promise<MatchState> {
    while (!this.#state || this.#state.step < step) {
      await once(this.#news, "match", { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
    }
    return this.#state;
  }

  /** If a secret of the other side's bars the choice, it takes the first that is left. */
  async choose(step: number, choice: string): Promise<void> {
    const answer = await this.#player.call<MatchState>(`/matches/${this.id}/choices`, { step, choice });
    const [other] = answer.step === step ? answer.choices : [];
    if (other !== undefined) await this.choose(step, other);
  }

  leave(): void {
    this.#stream.destroy();
  }
}

export async function startMatch(first: Player, second: Player): Promise<[Follower, Follower]> {
  const { id } = await first.call<MatchCreated>("/matches", { team: "random" });
  await second.text(`/matches/${id}/join`, { team: "random" });
  return Promise.all([first.follow(id), second.follow(id)]);
}
