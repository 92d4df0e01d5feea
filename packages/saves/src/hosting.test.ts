import { command, NOT_NOW, pinContent, shape, toPlugin, verifyLog, whole } from "@turnlog/core";
import { validatorFor } from "@turnlog/games/compile";
import { memoryStore } from "@turnlog/store";
import { collect } from "@turnlog/testing";
import { expect, test, vi } from "vitest";
import { Saves } from "./saves.ts";

/** The player knocks, and the host answers each knock with a roll of its own. */
function knocking(pause = () => {}) {
  const game = {
    id: "knocking",
    title: "Knocking",
    rules: 1,
    stateVersion: 1,
    schemas: {
      content: shape({}),
      commands: [command("knock", { times: whole(1) }), command("reply", { roll: whole(1) })],
      events: { Knocked: shape({ times: whole(1) }), Replied: shape({ roll: whole(1) }) },
    },
    checkContent: () => [],
    initial: 0,
    decide: (owed, { type, ...data }) =>
      owed > 0 === (type === "reply") ? [{ type: owed > 0 ? "Replied" : "Knocked", data }] : NOT_NOW,
    evolve: (owed, { data }) => data.times ?? owed - 1,
    beats: () => [],
    host: {
      isDue: (owed) => owed > 0,
      *think(_state, _content, random) {
        yield;
        pause();
        return { type: "reply", roll: random.int(1, 1_000_000) };
      },
      owns: ({ type }) => type === "reply",
    },
  };
  const plugin = toPlugin(game, validatorFor);
  const saves = new Saves(memoryStore(), [plugin]);
  const start = async (opening) =>
    (await saves.start({ name: "door", game: plugin, pinned: pinContent({}), seed: "1", opening })).session;
  return { saves, start };
}

const knock = (times) => ({ type: "knock", times });

test("an answer and the host's commits after it are one append, and each records its command", async () => {
  const { saves, start } = knocking();
  const session = await start();
  const append = vi.spyOn(saves.store, "append");
  const { steps } = await session.play(knock(2));
  const reply = (revision) => ({ type: "reply", roll: session.head.dice.bot(revision).int(1, 1_000_000) });
  expect(steps.map(({ event }) => event.metadata.command)).toEqual([knock(2), reply(2), reply(3)]);
  expect(append).toHaveBeenCalledOnce();
  expect(await verifyLog(await saves.log(session.save))).toMatchObject({ ok: true, commands: 3 });
});

test("the host goes on after an opening too", async () => {
  const { saves, start } = knocking();
  const { save } = await start(knock(1));
  const events = await collect((await saves.log(save)).pages);
  expect(events.map(({ type }) => type)).toEqual(["GameStarted", "Knocked", "Replied"]);
});

test("a player cannot give the host's command", async () => {
  const session = await knocking().start();
  expect(await session.play({ type: "reply", roll: 6 })).toEqual({
    kind: "refused",
    reason: "That is not the player's to choose.",
  });
});

test("the process attends to other things while the host thinks", async () => {
  const order = [];
  const session = await knocking(() => order.push("thought")).start();
  setImmediate(() => order.push("attended"));
  await session.play(knock(1));
  expect(order).toEqual(["attended", "thought"]);
});

test("a fork among the host's commits goes back to the player's question", async () => {
  const { saves, start } = knocking();
  const session = await start(knock(1));
  await session.play(knock(2));
  const keptAt = async (at) =>
    (await saves.fork(() => saves.log(session.save), { name: `at ${at}`, at })).kept;
  expect([await keptAt(3), await keptAt(4), await keptAt(5)]).toEqual([2, 2, 5]);
});
