import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { followMatch, SiteClient } from "./index.ts";

/** A site that gives these answers in turn, and notes what it was asked. */
async function scriptedSite(...answers) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    const { status = 200, headers, body = "" } = answers.shift();
    response.writeHead(status, headers).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { asked, client: new SiteClient(`http://127.0.0.1:${server.address().port}/`) };
}

const stream = (...states) => ({
  body: states.map((state) => `event: match\ndata: ${JSON.stringify(state)}\n\n`).join(""),
});
const told = (...steps) => ({ step: steps.at(-1), display: { reports: steps.map((step) => ({ step })) } });
const refusal = (status, code) => ({ status, body: JSON.stringify({ code, error: `It is ${code}.` }) });

test("each step is told once through breaks and a server that lags, until a refusal that will not pass", async () => {
  const { client, asked } = await scriptedSite(
    stream(told(1, 2), { step: 2 }),
    { status: 502, body: "Bad Gateway" },
    stream(told(1), told(2, 3)),
    refusal(404, "not-found"),
  );
  const heard = [];
  const following = (async () => {
    for await (const { kind, match, reports } of followMatch(client, "m", new AbortController().signal)) {
      heard.push(match ? [match.display.reports.at(-1).step, reports.map(({ step }) => step)] : kind);
    }
  })();
  await expect(following).rejects.toThrow("It is not-found.");
  expect(heard).toEqual([[2, [1, 2]], [2, []], "cut-off", [3, [3]]]);
  expect(asked).toEqual([0, 2, 2, 3].map((since) => `/api/matches/m/live?since=${since}`));
});

test("the deadline goes by this device's clock, however the server's is set", async () => {
  const times = { now: "2001-01-01T00:00:00Z", deadline: "2001-01-01T00:01:00Z" };
  const { client } = await scriptedSite(stream({ step: 1, ...times }));
  const before = Date.now();
  const [{ match }] = await firstOf(followMatch(client, "m", new AbortController().signal));
  expect(match.dueAt).toBeGreaterThanOrEqual(before + 60_000);
  expect(match.dueAt).toBeLessThanOrEqual(Date.now() + 60_000);
});

async function firstOf(news) {
  for await (const first of news) return [first];
  return [];
}

const EMBER = { step: 1, choice: "move ember" };

test("a choice is sent again after each failure that may pass, and not after a refusal", async () => {
  const { client, asked } = await scriptedSite(
    refusal(503, "unavailable"),
    { status: 502 },
    refusal(409, "wrong-step"),
  );
  const onDelay = vi.fn();
  await expect(client.choose("m", EMBER, new AbortController().signal, onDelay)).rejects.toThrow(
    "It is wrong-step.",
  );
  expect([asked.length, onDelay.mock.calls.length]).toEqual([3, 1]);
});

test("a choice is not sent again once its player has let it go", async () => {
  const { client, asked } = await scriptedSite(refusal(503, "unavailable"));
  const sending = new AbortController();
  await expect(client.choose("m", EMBER, sending.signal, () => sending.abort())).rejects.toThrow(
    "It is unavailable.",
  );
  expect(asked).toHaveLength(1);
});

test("a password does not follow a redirect", async () => {
  const { client, asked } = await scriptedSite({ status: 307, headers: { Location: "/elsewhere" } });
  await expect(client.signIn({ name: "ash", password: "pikachu1" })).rejects.toThrow(
    "redirects to /elsewhere",
  );
  expect(asked).toEqual(["/api/sessions"]);
});
