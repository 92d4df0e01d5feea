import { readLog, verifyLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { expect, test } from "vitest";
import { pass, refusal, siteWithPlayers, smallMatch, smallPack, TEAMS, TOSS } from "./site.ts";
import { giveUpAfterATurn, startMatch } from "./visitor.ts";

const ladderOf = async (visitor) => (await visitor.get("/ladder")).body.players.map(Object.values);

test.each(["forfeit", "timeout"])(
  "a %s before any turn is not rated, and uses up nothing",
  async (ending) => {
    const { ash, misty, start } = await smallMatch();
    for (let count = 0; count < 4; count++) {
      const id = await start();
      expect(await ash.choose(id, 1, TOSS)).toMatchObject({ body: { rated: true } });
      if (ending === "timeout") pass(120);
      await misty.choose(id, 1, "forfeit");
      expect(await ash.state(id)).toMatchObject({
        ending,
        winner: "player",
        rated: false,
        ratingChanges: null,
      });
    }
    expect(await ladderOf(ash)).toEqual([]);
  },
);

test("three matches a day count between one pair, though they are all started at once", async () => {
  const { ash, misty, signUp } = await siteWithPlayers({ packs: smallPack() });
  const isRated = async (id) => (await ash.state(id)).rated;
  const ids = await Promise.all([1, 2, 3, 4, 5].map(() => startMatch(ash, misty, TEAMS)));
  expect((await Promise.all(ids.map(isRated))).sort()).toEqual([false, false, true, true, true]);
  for (const id of ids) await giveUpAfterATurn(id, misty, ash);
  // With a K-factor of 25 the favourite gains 12.5, then 11.6 and 10.7.
  expect(await ladderOf(ash)).toEqual([
    ["Ash", 1036, 3],
    ["Misty", 964, 3],
  ]);
  expect(await isRated(await startMatch(misty, ash, TEAMS))).toBe(false);
  expect(await isRated(await startMatch(ash, await signUp("Brock"), TEAMS))).toBe(true);
  pass(24 * 60 * 60);
  expect(await isRated(await startMatch(misty, ash, TEAMS))).toBe(true);
});

test("cancelling is refused once somebody has joined, and the match goes on", async () => {
  const { ash, id } = await smallMatch();
  expect(await ash.choose(id, 0, "cancel")).toMatchObject(refusal(409, "not-open"));
  expect(await ash.state(id)).toMatchObject({ status: "playing" });
  const open = (await ash.post("/matches", { team: "random" })).body.id;
  for (const _ of ["once", "again"])
    expect(await ash.choose(open, undefined, "cancel")).toMatchObject({ body: { ending: "cancelled" } });
});

test("a practice match is listed for its player alone, who alone gets its log", async () => {
  const { ash, misty, stranger } = await siteWithPlayers({ packs: smallPack() });
  const { id } = (await ash.post("/matches", { team: TEAMS[0], against: "bot", bot: "random" })).body;
  const listed = () =>
    Promise.all([ash, misty, stranger].map(async (each) => (await each.get("/matches")).body.matches.length));
  expect(await listed()).toEqual([1, 0, 0]);
  await ash.choose(id, 1, "forfeit");
  expect(await listed()).toEqual([1, 0, 0]);
  for (const other of [misty, stranger])
    expect(await other.get(`/matches/${id}/log`)).toMatchObject(refusal(403, "not-seated"));
  await ash.verifiedLog(id);
});

test("a log in which a random team was edited does not verify, whether or not it still calls it random", async () => {
  const { ash, misty } = await siteWithPlayers();
  const id = await startMatch(ash, misty);
  await giveUpAfterATurn(id, misty, ash);
  const text = (await ash.get(`/matches/${id}/log`)).body;
  const verifies = async (edit) => {
    const records = text.trimEnd().split("\n").map(JSON.parse);
    const { data } = records.find(({ type }) => type === "BattleStarted");
    edit(data.player.team, records.find(({ metadata }) => metadata?.command).metadata.command);
    const edited = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    return (await verifyLog(await readLog([Buffer.from(edited)], "match.jsonl", games))).ok;
  };
  // The last creature has not been out, so nothing else in the log depends on it.
  const arm = (team) => Object.assign(team[5].build, { item: "quick-claw" });
  const armAndBring = (team, command) => {
    arm(team);
    command.player.team = team.map(({ build }) => build);
  };
  expect([await verifies(() => undefined), await verifies(arm), await verifies(armAndBring)]).toEqual([
    true,
    false,
    false,
  ]);
  expect(text.match(/"TeamDealt"/g)).toHaveLength(2);
});
