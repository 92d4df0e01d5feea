import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { Visitor } from "../../apps/server/test/visitor.ts";
import { POSTGRES, sql } from "../../packages/store/test/stores.ts";
import { fractions, sized, userOf } from "./evidence.ts";

const KILLS = sized("TURNLOG_TEST_SITE_KILLS", 2);
const TABLES = KILLS > 2 ? 8 : 2;
const timeout = 120_000 + KILLS * 30_000;

async function serve(user) {
  const running = user.start("serve --port 0 --no-rate-limits --turn-seconds 3600");
  const [url] = await running.sees(/http:\/\/[\d.:]+/);
  return { running, url };
}

describe.skipIf(POSTGRES.missing)(POSTGRES.name, () => {
  test("kill -9 on either of two servers loses no choice, repeats no turn, pairs nobody twice, and rates each match once", {
    timeout,
  }, async () => {
    const address = await POSTGRES.create();
    const user = userOf(address);
    const servers = await Promise.all([serve(user), serve(user)]);
    const tally = { kills: 0, matches: 0, queued: 0, choices: 0, requestsCutOff: 0 };

    /** As a proxy and a patient client would: on to the next server, until one answers. */
    let turn = 0;
    async function ask(visitor, request) {
      for (;;) {
        try {
          const { status, body } = await request(visitor.at(servers[turn++ % 2].url));
          expect({ status, error: body.error }).toEqual({
            status: expect.toBeOneOf([200, 201]),
            error: undefined,
          });
          return body;
        } catch (error) {
          if (!(error instanceof TypeError)) throw error;
          if (error.cause?.code !== "ECONNREFUSED") tally.requestsCutOff++;
        }
      }
    }

    async function arrange(seats) {
      // An opening whose answer was lost must not be left behind, to count against the account's limit.
      for (const { id } of (await ask(seats[0], (at) => at.get("/me"))).matches)
        await ask(seats[0], (at) => at.choose(id, 0, "cancel"));
      const { id } = await ask(seats[0], (at) => at.post("/matches", { team: "random" }));
      await ask(seats[1], (at) => at.post(`/matches/${id}/join`, { team: "random" }));
      return id;
    }

    /** Each asks until they have a match. A second match for either would be closed without having been played here. */
    async function queue(seats) {
      const matchOf = async (seat) =>
        (await ask(seat, (at) => at.post("/queue", { team: "random" }))).match ?? matchOf(seat);
      const ids = await Promise.all(seats.map(matchOf));
      expect(ids[1]).toBe(ids[0]);
      tally.queued++;
      return ids[0];
    }

    async function playMatch(seats, isQueueing) {
      const id = await (isQueueing ? queue : arrange)(seats);
      const acknowledged = [];
      for (;;) {
        const states = await Promise.all(seats.map((seat) => ask(seat, (at) => at.get(`/matches/${id}`))));
        if (states[0].status === "over") return { id, acknowledged, rated: states[0].rated };
        // The table that queues gives up at once, so that most of its time is spent in the queue.
        if (isQueueing) {
          await ask(seats[0], (at) => at.choose(id, 1, "forfeit"));
          continue;
        }
        const sending = states.map(async ({ seat: side, step, choices }, index) => {
          if (choices.length === 0) return [];
          const choice = choices[step % Math.min(4, choices.length)];
          const answer = await ask(seats[index], (at) => at.choose(id, step, choice));
          const isBarred = answer.step === step && answer.chosen === null;
          return isBarred ? [] : { type: "choose", side, choice };
        });
        acknowledged.push(...(await Promise.all(sending)).flat());
        tally.choices += states.filter(({ choices }) => choices.length > 0).length;
      }
    }

    const pairs = await Promise.all(
      Array.from({ length: TABLES }, (_, table) =>
        Promise.all(servers.map(({ url }, index) => Visitor.signedUp(url, `Player ${table}.${index}`))),
      ),
    );
    const played = [];
    const tables = pairs.map(async (seats, table) => {
      do played.push(await playMatch(seats, table === 0));
      while (tally.kills < KILLS);
    });
    const killing = async () => {
      for (const [index, moment] of fractions(KILLS).entries()) {
        await sleep(50 + moment * 400);
        const victim = index < 2 ? index : Math.round(moment * 10_000) % 2;
        servers[victim].running.child.kill("SIGKILL");
        expect(await servers[victim].running.finished).toMatchObject({ status: null, stderr: "" });
        tally.kills++;
        servers[victim] = await serve(user);
      }
    };
    await Promise.all([killing(), ...tables]);

    for (const [index, { id, acknowledged }] of played.entries()) {
      const log = await new Visitor(servers[index % 2].url).verifiedLog(id);
      expect(log.flatMap(({ metadata: { command } }) => (command?.type === "choose" ? command : []))).toEqual(
        acknowledged,
      );
    }
    const ladders = await Promise.all(
      servers.map(async ({ url }) => (await new Visitor(url).get("/ladder")).body.players),
    );
    expect(ladders[1]).toEqual(ladders[0]);
    expect(ladders[0].reduce((sum, { games }) => sum + games, 0)).toBe(
      2 * played.filter(({ rated }) => rated).length,
    );
    const closed = await sql(
      address,
      "SELECT data::json->>'id' AS id FROM turnlog_events WHERE type = 'MatchClosed'",
    );
    expect(closed.map(({ id }) => id).sort()).toEqual(played.map(({ id }) => id).sort());
    console.info("Kills of a site's servers:", { ...tally, matches: played.length });
  });
});
