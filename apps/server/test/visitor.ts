/** A client with nothing between a test and the bytes. */
import { readLog, verifyLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { expect, onTestFinished, vi } from "vitest";

export const PASSWORD = "correct horse";

export class Visitor {
  /** The headers and body of every answer, and every piece of every stream. */
  received = [];

  constructor(url, token) {
    this.url = url;
    this.token = token;
  }

  static async signedUp(url, name) {
    const { body } = await new Visitor(url).post("/accounts", { name, password: PASSWORD });
    return new Visitor(url, body.token);
  }

  /** The same person on another device or server. */
  at(url) {
    return new Visitor(url, this.token);
  }

  fetch(path, { headers, ...options } = {}) {
    const session = this.token && { Authorization: `Bearer ${this.token}` };
    return fetch(`${this.url}/api${path}`, { ...options, headers: { ...session, ...headers } });
  }

  async send(method, path, body, headers) {
    const response = await this.fetch(path, {
      method,
      headers,
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    this.received.push(JSON.stringify([...response.headers].filter(([name]) => name !== "date")), text);
    const isJson = response.headers.get("Content-Type") === "application/json";
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  get = (path, headers) => this.send("GET", path, undefined, headers);
  post = (path, body, headers) => this.send("POST", path, body, headers);
  choose = (id, step, choice) => this.post(`/matches/${id}/choices`, { step, choice });
  state = async (id, query = "") => (await this.get(`/matches/${id}${query}`)).body;

  live = (id, headers) => this.stream(`/matches/${id}/live`, headers);

  /** Listens until the test ends. `until` waits for a message. */
  async stream(path, headers) {
    const leaving = new AbortController();
    onTestFinished(() => leaving.abort());
    const response = await this.fetch(path, { headers, signal: leaving.signal });
    const messages = [];
    const read = async () => {
      let rest = "";
      for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
        const blocks = (rest + piece).split("\n\n");
        rest = blocks.pop();
        this.received.push(...blocks);
        messages.push(
          ...blocks
            .flatMap((block) => /^data: (.*)$/m.exec(block)?.[1] ?? [])
            .map((data) => JSON.parse(data)),
        );
      }
    };
    const until = (test) => vi.waitUntil(() => messages.find(test), { timeout: 30_000, interval: 5 });
    return { messages, until, leave: () => leaving.abort(), ended: read().catch(() => undefined) };
  }

  /** The finished match's log, once it has verified. */
  async verifiedLog(id) {
    const { body } = await this.get(`/matches/${id}/log`);
    const log = await readLog([Buffer.from(body)], "match.jsonl", games);
    expect(await verifyLog(log)).toMatchObject({ ok: true });
    return body
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line))
      .filter((record) => "revision" in record);
  }
}

export async function startMatch(first, second, teams = ["random", "random"], format = undefined) {
  const opened = await first.post("/matches", { team: teams[0], format });
  expect(opened).toMatchObject({ status: 201 });
  expect(await second.post(`/matches/${opened.body.id}/join`, { team: teams[1] })).toMatchObject({
    status: 200,
  });
  return opened.body.id;
}

/** Both send their choice at once, step after step. */
export async function playOut(
  id,
  seats,
  pick = ({ choices, step }) => choices[step % Math.min(4, choices.length)],
) {
  for (;;) {
    const states = await Promise.all(seats.map((seat) => seat.state(id)));
    if (states[0].status === "over") return states[0];
    const answers = await Promise.all(
      states.flatMap((state, index) =>
        state.choices.length > 0 ? seats[index].choose(id, state.step, pick(state)) : [],
      ),
    );
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  }
}

/** The shortest match that is rated. */
export async function giveUpAfterATurn(id, loser, winner) {
  for (const seat of [loser, winner]) await seat.choose(id, 1, (await seat.state(id)).choices[0]);
  await loser.choose(id, 2, "forfeit");
}
