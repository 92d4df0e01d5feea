import { expect, test } from "vitest";
import { creature, pass, refusal, siteWithPlayers, smallMatch, smallPack, TEAMS, TOSS } from "./site.ts";
import { playOut, startMatch } from "./visitor.ts";

const PAIRS = [
  creature("Hare", ["Leer", "Ember"]) + creature("Newt"),
  creature("Tortoise") + creature("Wombat"),
];
const small = () => siteWithPlayers({ packs: smallPack() });

test("a format with a preview and two a side is played to its end, on a ladder of its own", async () => {
  const { ash, misty } = await small();
  const id = await startMatch(ash, misty, ["random", "random"], "cup");
  expect(await ash.state(id)).toMatchObject({ format: { id: "cup", name: "Cup" }, level: 0 });
  expect(
    await playOut(
      id,
      [ash, misty],
      ({ choices }) => choices.find((each) => each.includes("toss")) ?? choices[0],
    ),
  ).toMatchObject({ ending: "played" });
  await ash.verifiedLog(id);
  const sizeOf = async (query) => (await ash.get(`/ladder${query}`)).body.players.length;
  expect([await sizeOf("?format=cup"), await sizeOf("")]).toEqual([2, 0]);
});

test.each([0, 1, 2])(
  "a match that is given up after %i picks of its preview can be shown and has a log",
  async (picks) => {
    const { ash, misty, stranger } = await small();
    const id = await startMatch(ash, misty, ["random", "random"], "cup");
    for (let left = picks; left > 0; left--) await ash.choose(id, 1, (await ash.state(id)).choices[0]);
    await misty.choose(id, 1, "forfeit");
    for (const visitor of [ash, misty, stranger])
      expect(await visitor.state(id)).toMatchObject({ winner: "player", ending: "forfeit" });
    expect((await ash.verifiedLog(id)).at(-1)).toMatchObject({ type: "BattleEnded" });
  },
);

test("a format's own clauses replace the site's, and only the host's formats are offered", async () => {
  const { ash } = await small();
  const open = (team, format) => ash.post("/matches", { team, format });
  expect(await open(creature("Hare") + creature("Hare"), "cup")).toMatchObject({ status: 201 });
  expect((await open(creature("Hare @ Leftovers") + creature("Newt @ Leftovers"), "cup")).body.error).toMatch(
    /each item only once/,
  );
  expect(await open("random", "triples")).toMatchObject(refusal(400, "bad-request"));
});

test("in doubles a seat chooses for both without waiting, and a repeat is not its second choice", async () => {
  const { ash, misty } = await small();
  const id = await startMatch(ash, misty, PAIRS, "doubles");
  const send = async (part, choice) =>
    (await ash.post(`/matches/${id}/choices`, { step: 1, part, choice })).body;
  const [first] = (await ash.state(id)).choices;
  for (const _ of ["once", "again"])
    expect(await send(0, first)).toMatchObject({ step: 1, part: 1, chosen: null });
  expect(await send(undefined, "undo")).toMatchObject({ part: 0, choices: expect.arrayContaining([first]) });
  const [second] = (await send(0, first)).choices;
  expect(await send(1, second)).toMatchObject({ chosen: second, waitingFor: ["opponent"] });
  for (const _ of PAIRS) await misty.choose(id, 1, (await misty.state(id)).choices[0]);
  await misty.choose(id, 2, "forfeit");
  const commands = (await ash.verifiedLog(id)).flatMap(({ metadata: { command } }) =>
    command?.type === "choose" ? command : [],
  );
  expect(commands).toMatchObject([
    { choice: first },
    { choice: second },
    { side: "opponent" },
    { side: "opponent" },
  ]);
});

test("a choice can be taken back until the other side has chosen", async () => {
  const { ash, misty, id } = await smallMatch();
  await ash.choose(id, 1, "move leer");
  expect((await ash.choose(id, 1, "undo")).body).toMatchObject({
    chosen: null,
    waitingFor: ["player", "opponent"],
  });
  for (const seat of [ash, misty]) await seat.choose(id, 1, TOSS);
  expect(await ash.choose(id, 1, "undo")).toMatchObject(refusal(409, "wrong-step"));
  await ash.choose(id, 2, "forfeit");
  expect(
    (await ash.verifiedLog(id)).filter(({ metadata }) => metadata.command?.choice === "move leer"),
  ).toEqual([]);
});

test("practice has no clock, in any format, and ends a week after it was left", async () => {
  const { ash } = await small();
  const { id } = (
    await ash.post("/matches", { team: PAIRS.join(""), format: "doubles", against: "bot", bot: "random" })
  ).body;
  pass(24 * 60 * 60);
  for (const _ of TEAMS) await ash.choose(id, 1, (await ash.state(id)).choices[0]);
  // The bot's team is random, and replacing one of it takes a further step.
  const next = { step: expect.toSatisfy((step) => step > 1), waitingFor: ["player"] };
  await expect.poll(() => ash.state(id)).toMatchObject({ ...next, status: "playing", deadline: null });
  pass(7 * 24 * 60 * 60);
  await expect.poll(() => ash.state(id)).toMatchObject({ ending: "timeout" });
});
